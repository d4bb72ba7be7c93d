// run_samples.cmake: the verdict on a program, and how a failure is reported.
#include <string>

#include "support/catch.hpp"
#include "support/copy.hpp"

namespace {

// The only sample is `mine`. `run_samples PROGRAM [OPTION]...` needs no build. It leaves its report
// in `log`, and prints either "green" or the report's first line.
void check_with_one_sample(const std::string& script, const std::string& expected) {
  check_in_a_copy(R"(
    rm samples/*; echo 2 4 8 >samples/mine.in; printf '2\n92\n' >samples/mine.out
    run_samples() {
      program=$1; shift
      cmake -DPROGRAM=$program -DSAMPLES="$PWD/samples" "$@" -P tests/program/run_samples.cmake \
        >&2 2>log && echo green || head -n 1 log
    }
  )" + script,
                  expected);
}

}  // namespace

TEST_CASE("a sample's answers are compared as on a judge") {
  const std::string wrong = "mine.in: wrong answer";
  const std::string not_ascii = wrong + ", but mine.out is not plain ASCII";
  const auto [answers, outcome] = GENERATE_COPY(values<Example>({
      {R"(2\n92)", "green"},
      {R"(2 \n92\t \n)", "green"},
      {R"(2\n92\n\n \n)", "green"},
      {R"(\357\273\2772 \r\n92\r\n\r\n\032)", "green"},
      {R"(2 92\n)", wrong},
      {R"(292\n)", wrong},
      {R"(2\n\n92\n)", wrong},
      {R"(2\n9\n)", wrong},
      {R"(2\n)", wrong},
      {R"(2\n92\n0\n)", wrong},
      {"", wrong},
      {R"(2\n92개\n)", not_ascii},
      {R"(2\n92\260\263\n)", not_ascii},                      // the same letter in CP949
      {R"(\377\3762\000\n\0009\0002\000\n\000)", not_ascii},  // UTF-16
  }));
  CAPTURE(answers);
  check_with_one_sample("printf '" + answers + "' >samples/mine.out; run_samples nqueens",
                        outcome + '\n');
}

TEST_CASE("a run is judged by its status and its answers") {
  const auto [program, outcome] = GENERATE(values<Example>({
      {R"(nqueens | sed "s/$/ /"; echo)", "green"},
      {"nqueens; echo here >&2", "green"},
      {"nqueens; exit 3", "mine.in: exit status: 3"},
      {"exit 3", "mine.in: exit status: 3"},
      {"echo; nqueens", "mine.in: wrong answer"},
  }));
  CAPTURE(program);
  check_with_one_sample("stand_in mine '" + program + "'; run_samples mine", outcome + '\n');
}

TEST_CASE("a failure gives its reason and then the texts as they are") {
  check_with_one_sample(R"(
    stand_in mine 'nqueens; printf "a  b\nc" >&2'
    run_samples nqueens -DMUST_BE_SILENT=ON; run_samples mine -DMUST_BE_SILENT=ON; sed -n 2,10p log)",
                        "green\nmine.in: text on stderr, which fails only the whole suite\n"
                        "expected:\n2\n92\nstdout:\n2\n92\nstderr:\na  b\nc\n");
}

TEST_CASE("a failure shows 400 characters of each text that the program wrote") {
  check_with_one_sample(R"(
    for length in 400 401; do
      stand_in mine "printf %0${length}d 0; printf %0${length}d 0 >&2"; run_samples mine >&2
      grep -Ec '^0{400}$' log; grep -c 'the rest is left out' log
    done)",
                        "2\n0\n2\n2\n");
}

// With a pattern that takes quadratic time, this would need hours.
TEST_CASE("a flood of blanks before the answers gets its verdict") {
  const std::string blank = GENERATE(" ", R"(\n)");
  CAPTURE(blank);
  check_with_one_sample(R"(stand_in mine 'printf %01000000d 0 | tr 0 ")" + blank + R"("; nqueens'
    ulimit -t 60; run_samples mine)",
                        "mine.in: wrong answer\n");
}

TEST_CASE("the samples tests pass over hidden files and no others") {
  check_with_one_sample(R"(
    echo junk | tee samples/._mine.in samples/._mine.out >&2; run_samples nqueens
    echo 8 | tee 'samples/a b.c.in' 'samples/a b.c.out' >&2; run_samples nqueens)",
                        "green\na b.c.in: wrong answer\n");
}

TEST_CASE("a test that leaves out every sample fails") {
  check_with_one_sample(R"(
    run_samples nqueens -DLEAVE_OUT=boj; run_samples nqueens -DLEAVE_OUT=mine | cut -d / -f 1)",
                        "green\nno samples for this test in \n");
}

// Ninja and MSBuild pass the compiler's words on through stdout.
TEST_CASE("a report starts with the file that was copied and the command and all that it said") {
  check_with_one_sample(R"(
    stand_in compile 'echo a warning; echo a note >&2'
    run_samples false -DCOMPILE=compile -DSUBMISSION=src/submit/main.cpp -DCOPY="$PWD/copy.cpp"
    sed -n 2,4p log)",
                        "copy.cpp is a copy of src/submit/main.cpp\n"
                        "'compile'\na warning\na note\n");
}

// The text is said twice: by the compiler, and by the program, as a failed assert() would.
TEST_CASE("a report gives a place in the copy as that place in the submission") {
  const auto [said, shown] = GENERATE(values<Example>({
      {"Main.cc:6:1: error", "src/submit/main.cpp:6:1: error"},
      {"$copy:6:1: error", "src/submit/main.cpp:6:1: error"},
      {"judges/Main.cc:6:1: error", "src/submit/main.cpp:6:1: error"},  // Ninja before CMake 3.21
      {R"($(echo "$copy" | tr / '\\')(6): error)", "src/submit/main.cpp(6): error"},  // MSVC
      {R"(tests\judges\boj-short\Main.cc(6): error)", "src/submit/main.cpp(6): error"},
      {"included from $copy:6:", "included from src/submit/main.cpp:6:"},
      {"/usr/include/vector:6:1: error", "/usr/include/vector:6:1: error"},
      {"Main.cc.o: undefined", "Main.cc.o: undefined"},
      {"c++ -c Main.cc", "c++ -c Main.cc"},
  }));
  CAPTURE(said);
  check_with_one_sample(R"sh(
    copy="$PWD/[BOJ] Bob's 바탕/judges/Main.cc"; printf '%s\n' "said: )sh" +
                            said + R"sh(" >said
    stand_in compile 'cat said'; stand_in mine 'cat said >&2'
    run_samples mine -DCOMPILE=compile -DSUBMISSION=src/submit/main.cpp -DCOPY="$copy" >&2
    sed -n 's/^said: //p' log)sh",
                        shown + '\n' + shown + '\n');
}
