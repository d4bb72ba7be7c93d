// The two files to paste.
#include <algorithm>
#include <string>

#include "support/catch.hpp"
#include "support/shell.hpp"

namespace {

const char* const main_path = NQUEENS_SOURCE_DIR "/src/main.cpp";
const char* const short_path = NQUEENS_SOURCE_DIR "/src/submit/main.cpp";
const char* const fast_path = NQUEENS_BINARY_DIR "/submit/main.cpp";

}  // namespace

TEST_CASE("the short submission is up to date") {
  const Outcome outcome =
      shell(R"(cmake -DOUTPUT=fresh -P "$SOURCE/src/submit/generate.cmake" && cat fresh)");
  INFO(outcome.err);
  REQUIRE(outcome.status == 0);
  // A CHECK of the two texts would print both of them before the remedy.
  if (outcome.out != read_file(short_path)) {
    FAIL(
        "src/submit/main.cpp is not what src/main.cpp and plain.hpp give.\n"
        "If you have edited that file, move it away first. Then run:\n"
        "cmake -P src/submit/generate.cmake");
  }
}

TEST_CASE("the card's program and the short submission have no conditional compilation") {
  const std::string source = read_file(GENERATE(main_path, short_path));
  CHECK(contains(source, "int main()"));
  CHECK_FALSE(contains(source, "#if"));
}

TEST_CASE("the short submission names its sources and has none of a library's wrapping") {
  const std::string source = read_file(short_path);
  CHECK(contains(source, "src/nqueens/plain.hpp"));
  for (const auto* banned : {"namespace", "nqueens::", "inline", "constexpr", "count.hpp"}) {
    CAPTURE(banned);
    CHECK_FALSE(contains(source, banned));
  }
}

TEST_CASE("a submission marks where the method ends and the input code starts") {
  const std::string source = read_file(GENERATE(short_path, fast_path));
  const std::size_t border = source.find("// The method ends here.");
  CHECK(source.find("count_plain(int n)") < border);
  CHECK(border < source.find("const int max_cases"));
}

TEST_CASE("a submission is one ASCII file without threads or command-line code") {
  const std::string source = read_file(GENERATE(short_path, fast_path));
  CHECK(contains(source, "int main()"));
  CHECK(std::all_of(source.begin(), source.end(),
                    [](char c) { return c == '\n' || (c >= ' ' && c <= '~'); }));
  for (const auto* banned : {"#include \"", "<thread>", "cli::", "#pragma"}) {
    CAPTURE(banned);
    CHECK_FALSE(contains(source, banned));
  }
}

TEST_CASE("a submission exits on a pipe that stays open and refuses bad input") {
  const std::string source = read_file(GENERATE(short_path, fast_path));
  const Outcome outcome = shell(R"(cat >main.cpp; c++ main.cpp
    mkfifo in; exec 3<>in
    echo 3 1 2 8 >&3; ./a.out <in; echo "status $?"
    echo 2 8 x >&3; ./a.out <in; echo "status $?")",
                                source);
  CHECK(outcome.out == "1\n0\n92\nstatus 0\nstatus 1\n");
  CHECK(outcome.err == "nqueens: found a word that is not a whole number in plain ASCII\n");
}
