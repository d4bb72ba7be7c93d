// Getting started in a copy of the checkout, on machines that are not quite like ours.
#include <string>

#include "support/catch.hpp"
#include "support/shell.hpp"

namespace {

// `stand_in NAME BODY` puts a script in front of the program NAME.
void check_in_a_copy(const std::string& script, const std::string& expected) {
  const Outcome outcome = shell(R"(
    mkdir -p bin 'c++ (1)/copy'
    bin=$PWD/bin PATH=$PWD/bin:$PATH
    stand_in() { printf '#!/bin/sh\n%s\n' "$2" >"$bin/$1"; chmod +x "$bin/$1"; }
    for name in CMakeLists.txt README.md samples src tests; do cp -R "$SOURCE/$name" c++*/copy; done
    cd c++*/copy
    unset BUILD_DIR
    no_catch2=-DCMAKE_DISABLE_FIND_PACKAGE_Catch2=ON
    # A package that, like Catch2 3, cannot list its tests before CMake 3.19.
    echo 'add_library(Catch2::Catch2 INTERFACE IMPORTED)' >"$bin/Catch2Config.cmake"
    printf '%s\n' 'function(catch_discover_tests)' 'if(CMAKE_VERSION VERSION_LESS 3.19)' \
      'message(FATAL_ERROR old)' 'endif()' 'endfunction()' >"$bin/Catch.cmake"
  )" + script);
  CAPTURE(outcome.err);
  CHECK(outcome.out == expected);
}

}  // namespace

TEST_CASE("the submission follows a changed header and ctest fails without Catch2") {
  check_in_a_copy(R"(
    cmake -B build -G 'Unix Makefiles' $no_catch2 >&2
    (cd build && ctest -R Catch2 >&2) || echo red
    echo '// a late change' >>src/nqueens/plain.hpp
    make -C build cmake_check_build_system >&2
    grep late.change build/submit/main.cpp
    cmp src/submit/main.cpp "$SOURCE/src/submit/main.cpp")",
                  "red\n// a late change\n");
}

TEST_CASE("a failed download of Catch2 leaves the solver building") {
  check_in_a_copy(R"(
    stand_in sudo 'exit 1'; stand_in apt-get 'exit 1'
    stand_in git '[ "$1" = --version ] && echo git version 2.39.0'
    sh tests/run $no_catch2 >log || grep downloading log
    cmake -B build >&2 && echo configured)",
                  "tests/run: downloading Catch2\nconfigured\n");
}

TEST_CASE("an installed Catch2 does not block an old CMake") {
  check_in_a_copy(R"(
    echo 'set(CMAKE_VERSION 3.16.0)' >old.cmake
    cmake -B build -DCatch2_DIR="$bin" -DCMAKE_PROJECT_INCLUDE="$PWD/old.cmake" >&2 &&
      (cd build && ctest -C Release -N 2>&1) | grep -o 'all_Catch2_tests$')",
                  "all_Catch2_tests\n");
}

TEST_CASE("the parallel of moreutils is not taken for GNU's") {
  check_in_a_copy(R"(
    stand_in parallel 'echo "parallel [OPTIONS] command -- arguments"; exit 1'
    cmake -B build -DCatch2_DIR="$bin" >&2
    (cd build && ctest -C Release -N) | grep -o 'spreading_needs.*'
    stand_in sudo 'exit 1'; stand_in apt-get 'exit 1'; stand_in cmake 'exit 1'
    sh tests/run 2>&1 | grep please)",
                  "spreading_needs_GNU_parallel\ntests/run: please install parallel\n");
}

// From a folder with brackets, cpack would pack nothing.
TEST_CASE("the source archive leaves out the build whatever the checkout's path") {
  check_in_a_copy(R"(
    make_plain_folder; cp -R ../../c++* $plain; cd $plain/c++*/copy
    cmake -B build -DBUILD_TESTING=OFF >&2
    cpack --config build/CPackSourceConfig.cmake -G TGZ >&2
    tar -tf build/nqueens-*.tar.gz | cut -d/ -f2 | LC_ALL=C sort -u | xargs)",
                  "CMakeLists.txt README.md samples src tests\n");
}
