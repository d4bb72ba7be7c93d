// The project as others take it, outside the checkout.
#include <string>

#include "support/catch.hpp"
#include "support/shell.hpp"

namespace {

void check_output(const std::string& script, const std::string& expected) {
  const Outcome outcome = shell(R"(set -e
    run_consumer() {
      cp -R "$SOURCE/tests/program/consumer" .
      cmake -S consumer -B consumer/build "$@" >&2
      cmake --build consumer/build >&2
      consumer/build/consumer
    }
  )" + script);
  CAPTURE(outcome.err);
  CHECK(outcome.status == 0);
  CHECK(outcome.out == expected);
}

}  // namespace

TEST_CASE("the cpack archive has working programs and serves find_package") {
  check_output(R"(
    cpack --config "$BUILD/CPackConfig.cmake" -B "$PWD/packed" >&2
    mkdir prefix
    tar -xzf packed/nqueens-*.tar.gz -C prefix --strip-components 1
    prefix/bin/nqueens 8
    prefix/bin/nqueens-spread --help >&2
    run_consumer -DCMAKE_PREFIX_PATH="$PWD/prefix")",
               "92\n73712\n");
}

TEST_CASE("FetchContent from a git URL gives the library alone") {
  check_output(R"(
    git init -q -b main origin
    cp -R "$SOURCE/CMakeLists.txt" "$SOURCE/src" "$SOURCE/tests" origin
    git -C origin add .
    git -C origin -c user.name=test -c user.email= -c commit.gpgsign=false commit -qm copy
    run_consumer -DNQUEENS_URL="file://$PWD/origin")",
               "73712\n");
}
