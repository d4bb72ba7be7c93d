// What a plain ctest tells a learner who has edited the card's files.
#include <string>

#include "support/catch.hpp"
#include "support/copy.hpp"

namespace {

const std::string is_current =
    "short submission is current, or else run: cmake -P src/submit/generate.cmake";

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

TEST_CASE("the label short takes the file to paste as it stands even beside the whole suite") {
  check_in_a_copy(R"(
    cmake -B build $no_catch2 -DNQUEENS_ALL_TESTS=ON >&2
    (cd build && ctest -C Release -N -L short) | grep -o ': .*' >labelled
    (cd build && ctest -C Release -N -R short) | grep -o ': .*' | diff - labelled
    echo 'add_test(the_short_one_of_Catch2 false)' >>build/tests/CTestTestfile.cmake
    echo '// mine' >>src/submit/main.cpp; verdict -L short)",
                  "green\n" + is_current + " (Skipped)\n");
}

TEST_CASE("the README's check of an edit needs no build and refuses a copied one") {
  check_in_a_copy(R"sh(
    check_edit() { sh -c "$(grep -e '-L short' README.md)" >log 2>&1 && echo green; }
    check_edit; cp -R . ../second; cd ../second
    edit src/submit/main.cpp 's/2 [*] found/found/'; check_edit
    grep -o 'CMakeCache.txt directory' log)sh",
                  "green\nCMakeCache.txt directory\n");
}

TEST_CASE("a debug print on stderr fails only the whole suite") {
  check_in_a_copy(R"(
    edit src/submit/main.cpp 's/^int main() {/& std::cerr << "here";/'
    cmake -B build $no_catch2 >&2; verdict -R short.boj
    cmake -B build -DNQUEENS_ALL_TESTS=ON >&2; verdict -R short.boj; grep -o 'text on stderr' log)",
                  "green\nsamples.short.boj (Failed)\ntext on stderr\n");
}

TEST_CASE("a judge's test leaves out only the samples whose names start with the other judge's") {
  check_in_a_copy(R"(
    rm samples/*
    for name in ALGOSPOT2 BOJ-2 algospot boj my-algospot my-boj; do
      echo 8 >samples/$name.in; echo 92 >samples/$name.out
    done
    cmake -B build -G 'Unix Makefiles' $no_catch2 >&2; cp "$BIN/nqueens" build
    for test in short.algospot short.boj samples.program; do
      verdict -V -R $test; sed -n 's/.*running \(.*\)[.]in$/\1/p' log | sort | xargs
    done)",
                  "green\nALGOSPOT2 algospot my-algospot my-boj\n"
                  "green\nBOJ-2 boj my-algospot my-boj\n"
                  "green\nALGOSPOT2 BOJ-2 algospot boj my-algospot my-boj\n");
}

TEST_CASE("the samples catch the mistakes that a judge would") {
  const auto [mistake, report] = GENERATE(values<Example>({
      {"s/== 0) solutions.n. = count_plain(n);/!= 0) continue; solutions[n] = count_plain(n);/",
       "algospot-repeats.in: wrong answer"},
      {"s/<cstdlib>/<algorithm>/; s/return sizes/std::sort(sizes.begin(), sizes.end()); &/",
       "algospot-repeats.in: wrong answer"},
      {"s|(at_end()) {  // BOJ|(at_end() or first == 1) {  //|",
       "algospot-one-case.in: wrong answer"},
      {"s|(at_end()) {  // BOJ|(at_end() and first > 1) {  //|", "boj-01.in: exit status: 1"},
      {"s/std::uint64_t total/std::uint16_t total/", "boj-13.in: wrong answer"},
      // The smallest wrong board is the one to report, since it can be traced by hand.
      {"s/= count_plain/= n >= 4 ? 0 : count_plain/", "boj-04.in: wrong answer"},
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
  const std::string judge = report.substr(0, report.find('-'));
  check_in_a_copy("edit src/submit/main.cpp \"" + mistake + "\"; cmake -B build $no_catch2 >&2\n" +
                      "verdict -R short." + judge + "; grep '[.]in: ' log",
                  "samples.short." + judge + " (Failed)\n" + report + '\n');
}

TEST_CASE("a wrong answer for any one of BOJ's sizes fails BOJ's test") {
  const int n = GENERATE(range(1, 15));
  const std::string size = std::to_string(n);
  const std::string sample = (n < 10 ? "boj-0" : "boj-") + size;
  check_in_a_copy("edit src/submit/main.cpp 's/= count_plain(n)/& + (n == " + size + R"()/'
    cmake -B build $no_catch2 >&2; verdict -R short.boj; grep '[.]in: ' log)",
                  "samples.short.boj (Failed)\n" + sample + ".in: wrong answer\n");
}
