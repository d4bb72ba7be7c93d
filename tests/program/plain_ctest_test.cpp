// What a plain ctest tells a learner who has edited the card's files or added a sample.
#include <string>

#include "support/catch.hpp"
#include "support/copy.hpp"

namespace {

// `verdict PATTERN` runs the tests that match, and names those that fail.
const std::string verdict = R"sh(
  verdict() {
    (cd build && ctest -C Release -R "$1" --no-tests=error --output-on-failure) >log && echo green
    sed -n 's/^[[:space:]]*[0-9]* - \(.*\) (Failed).*/\1/p' log
  }
)sh";

// `run_samples PROGRAM` pipes the samples through PROGRAM, with no need for a build.
const std::string run_samples = R"(
  run_samples() { cmake -DPROGRAM=$1 -DSAMPLES="$PWD/samples" -P tests/program/run_samples.cmake; }
)";

}  // namespace

TEST_CASE("after an edit of a source the name of a failed test gives the remedy") {
  check_in_a_copy(verdict + R"(
    cmake -B build $no_catch2 >&2; verdict current
    for source in src/main.cpp src/nqueens/plain.hpp; do
      generate; edit $source 's/std::uint64_t/unsigned long long/'
      cp -R src before; verdict current; diff -r src before; rm -r before
    done
    generate; verdict current)",
                  "green\n"
                  "short submission is current, or else run: cmake -P src/submit/generate.cmake\n"
                  "short submission is current, or else run: cmake -P src/submit/generate.cmake\n"
                  "green\n");
}

TEST_CASE("a right edit of the file to paste passes and only the whole suite minds a warning") {
  check_in_a_copy(verdict + R"(
    edit src/submit/main.cpp 's/^int main() {/& int unused;/'
    cmake -B build $no_catch2 >&2; verdict 'current|short.boj'
    cmake -B build -DNQUEENS_ALL_TESTS=ON >&2; verdict short.boj; grep -o 'compile cleanly' log)",
                  "green\nsamples.short.boj\ncompile cleanly\n");
}

TEST_CASE("the samples catch the mistakes that a judge would") {
  const auto [mistake, sample] = GENERATE(values<Example>({
      {"s/== 0) solutions.n. = count_plain(n);/!= 0) continue; solutions[n] = count_plain(n);/",
       "algospot-repeats.in"},
      {"s/<cstdlib>/<algorithm>/; s/return sizes/std::sort(sizes.begin(), sizes.end()); &/",
       "algospot-repeats.in"},
      {"s|(at_end()) {  // BOJ|(at_end() or first == 1) {  //|", "algospot-one-case.in"},
      {"s|(at_end()) {  // BOJ|(at_end() and first > 1) {  //|", "boj-smallest.in"},
      {"s/std::uint64_t total/std::uint16_t total/", "boj-largest-odd.in"},
      {"s/<< std::endl/<< ' '/", "algospot-all-sizes.in"},
  }));
  CAPTURE(mistake);
  check_in_a_copy(verdict + "edit src/submit/main.cpp \"" + mistake + R"("
    cmake -B build $no_catch2 >&2; verdict short.algospot; grep -o '[a-z-]*[.]in' log)",
                  "samples.short.algospot\n" + sample + '\n');
}

TEST_CASE("on another system than Linux the file to paste is tested as it stands") {
  check_in_a_copy(verdict + R"(
    echo 'set(CMAKE_SYSTEM_NAME Other)' >other.cmake
    cmake -B build $no_catch2 -DCMAKE_PROJECT_INCLUDE="$PWD/other.cmake" >&2; verdict short
    sleep 1 # some makes compare whole seconds
    edit src/submit/main.cpp 's/2 [*] found/found/'; verdict short
    sleep 1
    edit src/submit/main.cpp 's/10000000/0b1111/'; verdict short)",
                  "green\nsamples.short\nbuild.short\n");
}

TEST_CASE("a sample's answers are compared as on a judge") {
  const auto [answers, outcome] = GENERATE(values<Example>({
      {R"(2\n92)", "green"},
      {R"(2 \n92\t \n)", "green"},
      {R"(2\n92\n\n \n)", "green"},
      {R"(\357\273\2772 \r\n92\r\n\r\n\032)", "green"},
      {R"(2 92\n)", "expected:"},
      {R"(292\n)", "expected:"},
      {R"(2\n\n92\n)", "expected:"},
      {R"(2\n9\n)", "expected:"},
      {R"(2\n)", "expected:"},
      {R"(2\n92\n0\n)", "expected:"},
      {"", "expected:"},
  }));
  CAPTURE(answers);
  check_in_a_copy(run_samples + "printf '" + answers + R"(' >samples/mine.out
    echo 2 4 8 >samples/mine.in
    run_samples nqueens 2>log && echo green || grep -o expected: log)",
                  outcome + '\n');
}

TEST_CASE("a program may end its lines in blanks") {
  check_in_a_copy(run_samples + R"(
    stand_in padded 'nqueens | sed "s/$/ /"; echo'
    run_samples padded && echo green)",
                  "green\n");
}

// The compiler is named in two words, as `ccache g++` is. The stand-in never passes -static on,
// since this machine may have no static libraries.
TEST_CASE("the samples tests link statically wherever the compiler can") {
  check_in_a_copy(R"sh(
    stand_in launch '[ "$2" != Main.cc ] || echo "$*" | grep -o -- "-lm .*17" >>"$WORK/flags"
      case "$* $NO_STATIC" in *-static*yes) exit 1; esac
      for word; do shift; [ "$word" = -static ] || set -- "$@" "$word"; done; exec "$@"'
    for NO_STATIC in no yes; do
      export NO_STATIC; CXX='launch c++' cmake -B build $no_catch2 >&2
      (cd build && ctest -C Release -R short.boj --no-tests=error >&2) || echo red
    done; cat "$WORK/flags")sh",
                  "-lm -static -std=gnu++17\n-lm -std=gnu++17\n");
}

TEST_CASE("the samples tests pass over hidden files and no others") {
  check_in_a_copy(run_samples + R"(
    echo junk | tee samples/._boj.in samples/._boj.out >&2; run_samples nqueens && echo green
    echo 8 | tee samples/a.b.in samples/a.b.out >&2
    run_samples nqueens 2>log || grep -o 'a[.]b[.]in' log)",
                  "green\na.b.in\n");
}
