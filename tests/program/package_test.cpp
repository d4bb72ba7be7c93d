// The project as others take it, outside the checkout.
#include <string>

#include "support/catch.hpp"
#include "support/shell.hpp"

namespace {

// Of the program in README.md, built with the CMake lines in src/README.md.
const std::string manual_output = "92\n12\n14772512\n1846955\n1\n2\n";
const std::string consumer_output = "73712\n73712\n73712\n73712\n";

void check_output(const std::string& script, const std::string& expected) {
  const Outcome outcome = shell(R"(set -e
    run_consumer() {
      cp -R "$SOURCE/tests/program/consumer" .
      cmake -S consumer -B consumer/build "$@" >&2
      cmake --build consumer/build >&2
      consumer/build/nqueens
    }
    # Prints a page's code block in the language $2 that holds the word $3.
    block() {
      sed -n "/^...$2\$/,/^...\$/p" "$SOURCE/$1" | awk -v RS='`' "/$3/" | sed 1d
    }
    run_manual() {
      mkdir manual
      block README.md cpp main >manual/main.cpp
      { echo 'cmake_minimum_required(VERSION 3.16)'; echo 'project(manual CXX)'
        block src/README.md cmake "$1"; block src/README.md cmake add_executable
      } >manual/CMakeLists.txt
      cmake -S manual -B manual/build -DCMAKE_CXX_STANDARD=11 "$2" >&2
      cmake --build manual/build >&2
      manual/build/app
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
    prefix/bin/nqueens-spread 8
    for file in $(ls "$SOURCE/src/cli/spread" | grep -v cmake); do test -f prefix/libexec/nqueens/$file; done
    run_consumer -DCMAKE_PREFIX_PATH="$PWD/prefix"
    run_manual find_package -DCMAKE_PREFIX_PATH="$PWD/prefix")",
               "92\n92\n" + consumer_output + manual_output);
}

TEST_CASE("FetchContent from a git URL gives the library alone") {
  check_output(R"(
    git init -q -b main origin
    cp -R "$SOURCE/CMakeLists.txt" "$SOURCE/src" "$SOURCE/tests" origin
    git -C origin add .
    git -C origin -c user.name=test -c user.email= -c commit.gpgsign=false commit -qm copy
    run_consumer -DNQUEENS_URL="file://$PWD/origin"
    cmake --install consumer/build --prefix prefix >&2
    test -f prefix/include/nqueens/count.hpp -a -f prefix/share/cmake/nqueens/nqueens-config.cmake
    test ! -e prefix/bin -a ! -e prefix/share/doc
    run_manual FetchContent -DNQUEENS_URL="file://$PWD/origin")",
               consumer_output + manual_output);
}

TEST_CASE("the bare name is a target as in 1.3.0 and a project may keep us out of its install") {
  check_output(R"sh(
    echo '#include <nqueens/limits.hpp>' >old.cpp
    printf '%s\n' 'cmake_minimum_required(VERSION 3.16)' 'project(old CXX)' \
      "add_subdirectory(\"$SOURCE\" nqueens)" 'install(TARGETS nqueens EXPORT old)' \
      'add_library(old old.cpp)' 'target_link_libraries(old nqueens)' >CMakeLists.txt
    cmake -B build -DNQUEENS_INSTALL=OFF >&2; cmake --build build >&2
    cmake --install build --prefix prefix >&2; test ! -e prefix
    cmake -B build -DNQUEENS_INSTALL=ON >&2; cmake --install build --prefix prefix >&2; ls prefix)sh",
               "include\nshare\n");
}

TEST_CASE("every link in the installed manual leads to a file") {
  check_output(R"sh(
    cpack --config "$BUILD/CPackConfig.cmake" -B "$PWD/packed" >&2; tar -xzf packed/nqueens-*.tar.gz
    for page in $(find nqueens-* -name '*.md'); do
      for link in $(grep -o '](\([^#:)]*\)[#)]' $page | tr -d ']()#'); do
        if [ -f "$(dirname $page)/$link" ]; then echo found; else echo "$page: $link"; fi
      done
    done | uniq)sh",
               "found\n");
}
