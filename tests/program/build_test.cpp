// Getting started in a copy of the checkout, on machines that are not quite like ours.
#include "support/catch.hpp"
#include "support/copy.hpp"

TEST_CASE("the submission follows each changed source and ctest fails without Catch2") {
  check_in_a_copy(R"(
    cmake -B build -G 'Unix Makefiles' $no_catch2 >&2
    (cd build && ctest -R Catch2 >&2) || echo red
    for source in nqueens/plain.hpp main.cpp; do
      sleep 1 # some makes compare whole seconds
      echo "// a change to $source" >>src/$source
      make -C build cmake_check_build_system >&2
      grep "a change to $source" build/submit/main.cpp
    done
    cmp src/submit/main.cpp "$SOURCE/src/submit/main.cpp")",
                  "red\n// a change to nqueens/plain.hpp\n// a change to main.cpp\n");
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

TEST_CASE("Catch2 may keep its CMake module apart from its config as Conan does") {
  check_in_a_copy(R"sh(
    mkdir modules; mv "$bin/Catch.cmake" modules
    echo 'list(APPEND CMAKE_MODULE_PATH ${CMAKE_SOURCE_DIR}/modules)' >>"$bin/Catch2Config.cmake"
    cmake -B build -DCatch2_DIR="$bin" >&2 && echo configured)sh",
                  "configured\n");
}

TEST_CASE("the parallel of moreutils is not taken for GNU's") {
  check_in_a_copy(R"(
    stand_in parallel 'echo "parallel [OPTIONS] command -- arguments"; exit 1'
    stand_in script 'echo "script from util-linux"'; stand_in ps ''; stand_in sshpass ''
    cmake -B build -DCatch2_DIR="$bin" -DNQUEENS_ALL_TESTS=ON >&2
    (cd build && ctest -C Release -N) | grep -o '[a-z_]*_need.*'
    stand_in sudo 'exit 1'; stand_in apt-get 'exit 1'; stand_in cmake 'exit 1'
    sh tests/run 2>&1 | grep please)",
                  "spreading_tests_need_GNU_parallel_20221122_or_later\n"
                  "tests/run: please install parallel\n");
}

TEST_CASE("the spreading tests need GNU parallel 20221122 and those with a password need sshpass") {
  const auto [tools, outcome] = GENERATE(values<Example>({
      {"release=20221121 sshpass=true",
       "spreading_tests_need_GNU_parallel_20221122_or_later (Skipped)\n"},
      {"release=20221122 sshpass=false", "password_tests_need_sshpass (Skipped)\nspread_test\n"},
      {"release=20221122 sshpass=true", "spread_sshpass_test\nspread_test\n"},
  }));
  CAPTURE(tools);
  check_in_a_copy("export " + tools + R"(
    stand_in parallel '[ $2 = --minversion ] && [ $3 -le $release ]'; stand_in sshpass $sshpass
    cmake -B build -G 'Unix Makefiles' -DCatch2_DIR="$bin" -DNQUEENS_ALL_TESTS=ON >&2
    (cd build && ctest -R 'parallel|sshpass') | grep -o '[A-Za-z0-9_]* (Skipped)'
    grep -Eo 'spread_(sshpass_)?test' build/tests/Makefile | sort -u)",
                  outcome);
}

TEST_CASE("the tests on a terminal are skipped without the script of util-linux") {
  check_in_a_copy(R"(
    stand_in script 'echo "usage: script [-adkpqr] [file [command ...]]"; exit 1'
    cmake -B build -G 'Unix Makefiles' -DCatch2_DIR="$bin" -DNQUEENS_ALL_TESTS=ON >&2
    (cd build && ctest -R terminal) | grep -o 'terminal_tests.* (Skipped)'
    grep -c terminal_test build/tests/Makefile)",
                  "terminal_tests_need_script_from_util-linux (Skipped)\n0\n");
}

TEST_CASE("the run script installs what is missing and otherwise names the programs") {
  check_in_a_copy(R"sh(
    for tool in sh dirname id grep env; do ln -s "$(command -v $tool)" "$bin"; done
    for tool in c++ cmake git ps; do stand_in $tool 'exit 1'; done
    stand_in parallel 'echo GNU parallel'; stand_in sudo 'exec "$@"'
    PATH=$bin sh tests/run 2>&1
    stand_in apt-get 'echo "$@"'
    PATH=$bin sh tests/run 2>&1 | grep ^install)sh",
                  "tests/run: please install make script sshpass\n"
                  "install -qq make bsdutils sshpass\n");
}

TEST_CASE("the tests that need a shell are built only on request and CMake says how") {
  check_in_a_copy(R"(
    for option in '' -DNQUEENS_ALL_TESTS=ON; do
      cmake -B build -G 'Unix Makefiles' -DCatch2_DIR="$bin" $option | grep -o 'use tests/run.*'
      grep -Eo '^(unit/count|unit/system|program/cli)_test.o' build/tests/Makefile | xargs
    done)",
                  "use tests/run or -DNQUEENS_ALL_TESTS=ON\nunit/count_test.o\n"
                  "program/cli_test.o unit/count_test.o unit/system_test.o\n");
}

// From a folder with brackets, cpack would pack nothing.
TEST_CASE("the source archive leaves out the build whatever the checkout's path") {
  check_in_a_copy(R"(
    make_plain_folder; cp -R ../../c++* $plain; cd $plain/c++*/copy
    cmake -B build -DBUILD_TESTING=OFF >&2
    cpack --config build/CPackSourceConfig.cmake -G TGZ >&2
    tar -tf build/nqueens-*.tar.gz | cut -d/ -f2 | sort -u | xargs)",
                  "CMakeLists.txt README.md samples src tests\n");
}
