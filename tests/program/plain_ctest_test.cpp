// What a plain ctest tells a learner who has edited the card's files.
#include <string>

#include "support/catch.hpp"
#include "support/copy.hpp"

namespace {

const std::string is_current =
    "short submission is current, or else run: cmake -P src/submit/generate.cmake";

// The options for `verdict` that choose one samples test of the file to paste, on any system.
const std::string one_short_test = "-R 'samples.short(.algospot)?$'";

}  // namespace

TEST_CASE("after an edit of a source the name of a failed test gives the remedy") {
  check_in_a_copy(R"(
    cmake -B build $no_catch2 >&2; verdict -R current
    for source in src/main.cpp src/nqueens/plain.hpp; do
      generate; edit $source 's/std::uint64_t/unsigned long long/'
      cp -R src before; verdict -R current; diff -r src before; rm -r before
    done
    generate; verdict -R current)",
                  "green\n" + is_current + " (Failed)\n" + is_current + " (Failed)\ngreen\n");
}

TEST_CASE("only a fresh file to paste is called current") {
  const std::string skipped = "green\n" + is_current + " (Skipped)\n";
  const std::string failed = is_current + " (Failed)\n";
  const auto [steps, outcome] = GENERATE_COPY(values<Example>({
      {"echo // >>$paste", skipped},
      {R"(echo // >>src/nqueens/plain.hpp; generate; cp "$SOURCE/$paste" $paste)", skipped},
      {"echo // >>$paste; echo // >>src/main.cpp", failed},
      {"rm $paste", failed},
  }));
  CAPTURE(steps);
  check_in_a_copy(
      "cmake -B build $no_catch2 >&2; paste=src/submit/main.cpp\n" + steps + "\nverdict -R current",
      outcome);
}

TEST_CASE("the quick check takes the file to paste as it stands even beside the whole suite") {
  check_in_a_copy(R"(
    cmake -B build $no_catch2 -DNQUEENS_ALL_TESTS=ON >&2
    (cd build && ctest -C Release -N -L short) | grep -o ': .*' >labelled
    (cd build && ctest -C Release -N -R short) | grep -o ': .*' | diff - labelled
    echo 'add_test(the_short_one_of_Catch2 false)' >>build/tests/CTestTestfile.cmake
    echo '// mine' >>src/submit/main.cpp; verdict -L short)",
                  "green\n" + is_current + " (Skipped)\n");
}

TEST_CASE("a debug print on stderr fails only the whole suite") {
  check_in_a_copy("check() { verdict " + one_short_test + R"( | grep -o -e green -e Failed; }
    edit src/submit/main.cpp 's/^int main() {/& std::cerr << "here";/'
    cmake -B build $no_catch2 >&2; check
    cmake -B build -DNQUEENS_ALL_TESTS=ON >&2; check; grep -o 'text on stderr' log)",
                  "green\nFailed\ntext on stderr\n");
}

TEST_CASE("the samples catch the mistakes that a judge would") {
  const auto [mistake, report] = GENERATE(values<Example>({
      {"s/== 0) solutions.n. = count_plain(n);/!= 0) continue; solutions[n] = count_plain(n);/",
       "algospot-repeats.in: wrong answer"},
      {"s/<cstdlib>/<algorithm>/; s/return sizes/std::sort(sizes.begin(), sizes.end()); &/",
       "algospot-repeats.in: wrong answer"},
      {"s|(at_end()) {  // BOJ|(at_end() or first == 1) {  //|",
       "algospot-one-case.in: wrong answer"},
      {"s|(at_end()) {  // BOJ|(at_end() and first > 1) {  //|", "boj-smallest.in: exit status: 1"},
      {"s/std::uint64_t total/std::uint16_t total/", "boj-largest-odd.in: wrong answer"},
      {"s/<< std::endl/<< ' '/", "algospot-all-sizes.in: wrong answer"},
      // A reader that minds a CR, a blank at a line's end, or a missing last newline.
      {"s/isspace(character) != 0/& and character != 13/", "algospot-pasted.in: exit status: 1"},
      {"s/isspace(character) != 0/& and character != ' '/", "algospot-pasted.in: exit status: 1"},
      {"s/std::cin.peek() != EOF && //", "algospot-pasted.in: exit status: 1"},
      // One that takes any line after the first for a sign of Algospot's format.
      {"s|(at_end()) {  // BOJ|(std::cin.ignore(99, 10).peek() == EOF) {  //|",
       "boj-pasted.in: exit status: 1"},
  }));
  CAPTURE(mistake);
  check_in_a_copy("edit src/submit/main.cpp \"" + mistake + "\"; cmake -B build $no_catch2 >&2\n" +
                      "verdict " + one_short_test + " | grep -o Failed; grep '[.]in: ' log",
                  "Failed\n" + report + '\n');
}

// Stand-ins take the place of both programs, and of Catch2's list of tests.
TEST_CASE("the Catch2 tests have a time limit and do not start if the counter never ends") {
  const std::string cmake_version = GENERATE("3.18.0", "3.19.0");
  CAPTURE(cmake_version);
  check_in_a_copy("echo 'set(CMAKE_VERSION " + cmake_version + R"sh()' >version.cmake
    printf '%s\n' 'function(catch_discover_tests target)' \
      'add_test(NAME all_Catch2_tests COMMAND ${target})' \
      'set_tests_properties(all_Catch2_tests ${ARGN})' 'endfunction()' >"$bin/Catch.cmake"
    cmake -B build -G 'Unix Makefiles' -DCatch2_DIR="$bin" \
      -DCMAKE_PROJECT_INCLUDE="$PWD/version.cmake" >&2
    grep -c 'all_Catch2_tests.* TIMEOUT ' build/tests/CTestTestfile.cmake
    stand_in tests ''; cp "$bin/tests" build/tests/nqueens_tests
    stand_in wrong 'echo 7; exit 1'; cp "$bin/wrong" build/nqueens; verdict -R Catch2
    edit tests/program/run_samples.cmake 's/SECONDS 60/SECONDS 1/'
    stand_in endless 'exec sleep 600'; cp "$bin/endless" build/nqueens; verdict -R Catch2)sh",
                  "1\ngreen\nsamples.counter_ends (Failed)\nall_Catch2_tests (Not Run)\n");
}

TEST_CASE("on another system than Linux the file to paste is tested as it stands") {
  check_in_a_copy(R"(
    echo 'set(CMAKE_SYSTEM_NAME Other)' >other.cmake
    cmake -B build $no_catch2 -DCMAKE_PROJECT_INCLUDE="$PWD/other.cmake" >&2; verdict -L short
    sleep 1 # some makes compare whole seconds
    edit src/submit/main.cpp 's/2 [*] found/found/'; verdict -L short -E current
    sleep 1
    edit src/submit/main.cpp 's/10000000/0b1111/'; verdict -L short -E current)",
                  "green\nsamples.short (Failed)\nsamples.short (Not Run)\nbuild.short (Failed)\n");
}
