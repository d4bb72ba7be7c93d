// The two files to paste, and their generator.
#include <algorithm>
#include <string>

#include "support/catch.hpp"
#include "support/shell.hpp"

namespace {

const char* const short_path = NQUEENS_SOURCE_DIR "/src/submit/main.cpp";
const char* const fast_path = NQUEENS_BINARY_DIR "/submit/main.cpp";

// Generates the short submission from a copy of src/ that `edit` has changed, and runs `check`.
Outcome after_edit(const std::string& edit, const std::string& check) {
  return shell("set -e; cp -R \"$SOURCE/src\" .\n" + edit +
               "\ncmake -P src/submit/generate.cmake\n" + check);
}

}  // namespace

TEST_CASE("the short submission is up to date") {
  INFO("rewrite it with: cmake -P src/submit/generate.cmake");
  CHECK(after_edit("", "cat src/submit/main.cpp").out == read_file(short_path));
}

TEST_CASE("the short submission has the counter and the reader and main in 150 lines") {
  const std::string source = read_file(short_path);
  CHECK(std::count(source.begin(), source.end(), '\n') <= 150);
  CHECK(source.find("count_plain") < source.find("struct Reader"));
  CHECK(source.find("struct Reader") < source.find("int main()"));
}

TEST_CASE("a submission is one ASCII file without threads or command-line code") {
  const std::string source = read_file(GENERATE(short_path, fast_path));
  CHECK(contains(source, "int main()"));
  CHECK(std::all_of(source.begin(), source.end(),
                    [](char c) { return c == '\n' || (c >= ' ' && c <= '~'); }));
  for (const auto* banned :
       {"#include \"", "<thread>", "NQUEENS_CLI", "NQUEENS_SHORT", "_mm512", "cli::", "#pragma"}) {
    CAPTURE(banned);
    CHECK_FALSE(contains(source, banned));
  }
}

TEST_CASE("the generator takes nested conditionals and stray hashes and any order of includes") {
  const Outcome outcome = after_edit(R"(cat >src/main.cpp <<'END'
#include "judge_input.hpp"
#ifndef NQUEENS_CLI  // # a remark
#  if 0
#include <no_such_header>
#  elif 1
const char* mark = "#;[\\";
#  else
#error unreachable
#  endif
#else
#if 1
#include "cli/cli.hpp"
#else
#endif
const char* mark = "#endif";
#endif
#include "nqueens/plain.hpp"
#include <cmath>
int main() { std::printf("%s %.0f", mark, std::sqrt(nqueens::detail::count_plain(6))); }
END)",
                                     "c++ src/submit/main.cpp; ./a.out");
  CAPTURE(outcome.err);
  CHECK(outcome.out == "#;[\\ 2");
}

TEST_CASE("the generator refuses a condition that it cannot resolve") {
  const Outcome outcome = after_edit(R"(printf '#if NQUEENS_CLI\n#endif\n' >>src/main.cpp)", "");
  CHECK(outcome.status != 0);
  CHECK(contains(outcome.err, "#ifdef"));
}

TEST_CASE("a submission exits on a pipe that stays open and refuses bad input") {
  const std::string path = GENERATE(short_path, fast_path);
  const Outcome outcome = shell("c++ '" + path + R"('
    mkfifo in; exec 3<>in
    echo 3 1 2 8 >&3; ./a.out <in; echo "status $?"
    echo 2 8 x >&3; ./a.out <in; echo "status $?")");
  CHECK(outcome.out == "1\n0\n92\nstatus 0\nstatus 1\n");
  CHECK(outcome.err ==
        "nqueens: line 1: expected a board size from 1 to 28 for case 2 of 2, found \"x\"\n");
}
