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

TEST_CASE("the submission follows a changed header and ctest fails without Catch2") {
  check_output(R"(
    mkdir copy
    cd "$SOURCE"; cp -R CMakeLists.txt README.md samples src tests "$OLDPWD/copy"; cd "$OLDPWD/copy"
    cmake -B build -G 'Unix Makefiles' -DCMAKE_DISABLE_FIND_PACKAGE_Catch2=ON >&2
    (cd build && ctest -R Catch2 >&2) || echo red
    echo '// a late change' >>src/nqueens/plain.hpp
    make -C build cmake_check_build_system >&2
    grep late.change build/submit/main.cpp
    cmp src/submit/main.cpp "$SOURCE/src/submit/main.cpp")",
               "red\n// a late change\n");
}
