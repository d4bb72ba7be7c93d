// The time limit of the samples tests: a program that never ends gets a verdict, and is killed.
#include <string>

#include "support/catch.hpp"
#include "support/copy.hpp"

namespace {

// `paste_endless BODY` makes the file to paste run the stand-in `endless`, which repeats BODY.
// `release` ends any that were not killed, and prints a line for each that started and for each
// that survived. `shorten_limit` gives the samples 3 seconds.
void check_with_endless(const std::string& script, const std::string& expected) {
  check_in_a_copy(R"sh(
    paste_endless() {
      stand_in endless 'cd "$WORK"; echo $$ >>pids
        until [ -e released ] || [ ! -e pids ]; do '"$1"'; done; echo survived >>released'
      printf '%s\n' '#include <cstdlib>' 'int main() { return std::system("endless"); }' \
        >src/submit/main.cpp
    }
    release() (
      cd "$WORK"; touch released
      while read -r pid; do
        echo started; wait_until "! ps -o stat= -p $pid | grep -qv Z"
      done <pids
      cat released
    )
    shorten_limit() { edit tests/program/samples.cmake 's/"120;/"3;/'; }
  )sh" + script,
                  expected);
}

}  // namespace

TEST_CASE("an endless loop fails by its sample's name and leaves no process") {
  check_with_endless(R"(
    paste_endless :; shorten_limit; cmake -B build $no_catch2 >&2
    verdict -R 'short.(algospot|boj)' -j 2 | sort; grep -o 'running .*' log | sort; release)",
                     "samples.short.algospot (Timeout)\nsamples.short.boj (Timeout)\n"
                     "running algospot-all-sizes.in\nrunning boj-01.in\n"
                     "started\nstarted\n");
}

// The stand-in takes the place of nqueens, since a compiler may not fit into these limits.
TEST_CASE("an endless print fills neither the memory nor the disk") {
  const std::string print = GENERATE("yes | head -c 100000000", "yes | head -c 100000000 >&2");
  CAPTURE(print);
  check_with_endless("paste_endless '" + print + R"('
    shorten_limit; cmake -B build -G 'Unix Makefiles' $no_catch2 >&2
    cp "$bin/endless" build/nqueens
    ulimit -v 400000; ulimit -f 1000; verdict -R samples.program; release)",
                     "samples.program (Timeout)\nstarted\n");
}

TEST_CASE("a slow compiler uses up none of the samples' time") {
  check_with_endless(R"(
    stand_in slowly 'case $* in *Main.cc*) sleep 4; esac; exec "$@"'
    paste_endless :; shorten_limit; CXX='slowly c++' cmake -B build $no_catch2 >&2
    verdict -R short.boj; release)",
                     "samples.short.boj (Timeout)\nstarted\n");
}

TEST_CASE("every samples test has 600 seconds to compile and then 120 for its samples") {
  check_in_a_copy(R"sh(
    cmake -B build -G 'Unix Makefiles' $no_catch2 >&2
    grep '^set_tests_properties([^ ]*samples[.]' build/tests/CTestTestfile.cmake |
      sed 's/.* TIMEOUT "\([0-9]*\)" TIMEOUT_AFTER_MATCH "\([0-9]*\);.*/\1 \2/' | uniq)sh",
                  "600 120\n");
}

// Some releases of CMake do not kill the program then, so its survival is not judged.
TEST_CASE("a samples test gives up by itself if ctest has gone") {
  check_with_endless(R"(
    paste_endless :; edit tests/program/run_samples.cmake 's/TIMEOUT 300$/TIMEOUT 3/'
    cmake -DPROGRAM=endless -DSAMPLES="$PWD/samples" -P tests/program/run_samples.cmake 2>&1 |
      grep '[.]in: '
    release | grep started)",
                     "algospot-all-sizes.in: still running, so this test gives up\nstarted\n");
}

// Stand-ins take the place of both programs, and of Catch2's list of tests.
TEST_CASE("the Catch2 tests have a time limit and do not start if the counter never ends") {
  const std::string cmake_version = GENERATE("3.18.0", "3.19.0");
  CAPTURE(cmake_version);
  check_with_endless("echo 'set(CMAKE_VERSION " + cmake_version + R"sh()' >version.cmake
    printf '%s\n' 'function(catch_discover_tests target)' \
      'add_test(NAME all_Catch2_tests COMMAND ${target})' \
      'set_tests_properties(all_Catch2_tests ${ARGN})' 'endfunction()' >"$bin/Catch.cmake"
    cmake -B build -G 'Unix Makefiles' -DCatch2_DIR="$bin" \
      -DCMAKE_PROJECT_INCLUDE="$PWD/version.cmake" >&2
    grep -c 'all_Catch2_tests.* TIMEOUT ' build/tests/CTestTestfile.cmake
    stand_in tests ''; cp "$bin/tests" build/tests/nqueens_tests
    stand_in wrong 'echo 7; exit 1'; cp "$bin/wrong" build/nqueens; verdict -R Catch2
    paste_endless :; shorten_limit; cmake -B build >&2
    cp "$bin/endless" build/nqueens; verdict -R Catch2; release)sh",
                     "1\ngreen\nsamples.counter_ends (Timeout)\nall_Catch2_tests (Not Run)\n"
                     "started\n");
}
