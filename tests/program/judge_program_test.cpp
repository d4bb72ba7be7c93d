// The input rules, through both real executables: nqueens, and src/main.cpp as nqueens_judge.
#include <algorithm>
#include <random>
#include <string>

#include "support/catch.hpp"
#include "support/shell.hpp"

using namespace std::string_literals;

namespace {

std::string either_program() { return GENERATE("nqueens", "nqueens_judge"); }

// Mostly sound input in either format. No size that it can give takes long to count.
std::string random_input(std::mt19937& random) {
  const auto one_of = [&](const std::vector<std::string>& texts) {
    return texts[random() % texts.size()];
  };
  const std::string mark = "\xef\xbb\xbf";
  const auto blank = [&] { return one_of({" ", "\n", "\r\n", "\r", "\t\v\f", "\x1a"}); };
  const auto word = [&](std::size_t number) {
    const std::string digits = std::to_string(number);
    if (random() % 8 != 0) return one_of({"", "", "+", "0", std::string(23, '0')}) + digits;
    if (random() % 2 == 0)
      return one_of({"0", "-0", "29", "10000000", "10000001", "4294967304", "18446744073709551624",
                     "+", "x"});
    const std::string stray = one_of({"-", "++", ".5", ".", "x", "e0", ",", "0x", "\0"s, "\xef",
                                      "\xef\xbb", "\xbf", std::string(24, '0') + 'x'});
    return random() % 2 == 0 ? stray + digits : digits + stray;
  };
  const std::size_t cases = random() % 4;
  std::string text = one_of({"", mark, blank()}) + word(cases);
  for (std::size_t sizes = random() % 4 == 0 ? random() % 5 : cases; sizes > 0; --sizes)
    text += blank() + word(1 + random() % 9);
  return text + one_of({"", blank()});
}

}  // namespace

TEST_CASE("both readers accept and refuse the same inputs") {
  std::mt19937 random(13);
  int accepted = 0;
  const int trials = 600;
  for (int trial = 0; trial < trials; ++trial) {
    const std::string input = random_input(random);
    CAPTURE(input);
    const Outcome careful = shell("nqueens", input);
    const Outcome plain = shell("nqueens_judge", input);
    REQUIRE(plain.out == careful.out);
    // Only nqueens reads on, and so it alone can fail after it has answered.
    REQUIRE((plain.status == careful.status || contains(careful.err, "xargs nqueens")));
    REQUIRE((plain.status == 0 ? plain.err.empty() : is_one_line(plain.err)));
    accepted += plain.status == 0 ? 1 : 0;
  }
  CHECK(accepted > trials / 4);
  CHECK(accepted < trials * 3 / 4);
}

TEST_CASE("both judges' formats are answered in silence") {
  const auto [input, answer] = GENERATE(values<Example>({
      {"8\n", "92\n"},
      {"1", "1\n"},
      {"+8", "92\n"},
      {"+2 +4 +8", "2\n92\n"},
      {"8\r\n\x1a", "92\n"},
      {"2\r4\r8\x1a\x1a", "2\n92\n"},
      {"1\n8\n", "92\n"},
      {"1\x1a"s + "8", "92\n"},
      {"3\n1\n2\n8\n", "1\n0\n92\n"},
      {"4 8 6 8 6", "92\n4\n92\n4\n"},
      {"\r\n3 \r\n\r\n1\t\r\n2\r\n8", "1\n0\n92\n"},
      {"\xef\xbb\xbf"s + "8\r\n", "92\n"},
      {"\xef\xbb\xbf\n2\v4\f05\n\n", "2\n10\n"},
  }));
  CAPTURE(input);
  const Outcome outcome = shell(either_program(), input);
  CHECK(outcome.status == 0);
  CHECK(outcome.out == answer);
  CHECK(outcome.err.empty());
}

TEST_CASE("bad input gets one line that says where and what") {
  const std::string size = "expected a board size from 1 to 28";
  const std::string first = "line 1: " + size + " or a number of cases up to 10000000, found ";
  const auto [input, message] = GENERATE_COPY(values<Example>({
      {"", first + "the end of the input"},
      {"\xef\xbb\xbf ", first + "the end of the input"},
      {"eight", first + "\"eight\""},
      {"-8", first + "\"-8\""},
      {"+", first + "\"+\""},
      {"++8", first + "\"++8\""},
      {"8+", first + "\"8+\""},
      {"8.0", first + "\"8.0\""},
      {"2,4,5", first + "\"2,4,5\""},
      {"10000001 4", first + "\"10000001\""},
      {"18446744073709551624", first + "\"18446744073709551624\""},
      {std::string(1000, '7'), first + '"' + std::string(24, '7') + "...\""},
      {"1 " + std::string(1'000'000, '8'), "found \"" + std::string(24, '8') + "...\""},
      {"1 8.5", "found \"8.5\""},
      {"1 8x", "found \"8x\""},
      {"1 8\0"s, R"(found "8\x00")"},
      {"1 8\xc2\xa0", R"(found "8\xc2\xa0")"},
      {"1 8\xef\xbb\xbf", R"(found "8\xef\xbb\xbf")"},
      {"1 \xef\xbb"s + "88", R"(found "\xef\xbb88")"},
      {"-1 8", first + "\"-1\""},
      {"\xff\xfe"s + "8\0"s, first + R"("\xff\xfe8\x00" (not plain ASCII)"},
      {"0", "line 1: " + size + ", found \"0\""},
      {"\n\n29\n", "line 3: " + size + ", found \"29\""},
      {"2\n4\n264\n", "line 3: " + size + " for case 2 of 2, found \"264\""},
      {"2\r\n4\r\n4294967304", "line 3: " + size + " for case 2 of 2, found \"4294967304\""},
      {"2\r4\r\r29\r", "line 4: " + size + " for case 2 of 2, found \"29\""},
      {"1\n0\n", "line 2: " + size + " for case 1 of 1, found \"0\""},
      {"3\n4\n5\n", "line 4: " + size + " for case 3 of 3, found the end of the input"},
      // Counting 28 first would never end.
      {"2\n28\n\x1b[A\n", "line 3: " + size + R"( for case 2 of 2, found "\x1b[A")"},
  }));
  CAPTURE(input);
  const Outcome outcome = shell("nqueens", input);
  CAPTURE(outcome.err);
  CHECK(outcome.status == 1);
  CHECK(outcome.out.empty());
  CHECK(is_one_line(outcome.err));
  CHECK(contains(outcome.err, message));

  const Outcome plain = shell("nqueens_judge", input);
  CHECK(plain.status == 1);
  CHECK(plain.out.empty());
  CHECK(is_one_line(plain.err));
}

TEST_CASE("the card's program names each kind of bad input as what it is") {
  const std::string word = "found a word that is not a whole number in plain ASCII";
  const std::string range = "a board size is out of the range 1 to 28";
  const auto [input, message] = GENERATE_COPY(values<Example>({
      {"", "the input is empty"},
      {"\xef\xbb\xbf\r\n\x1a", "the input is empty"},
      {"3 4 5", "the input ends before its last case"},
      {"eight", word},
      {"1 8x", word},
      {"8.5", word},
      {"0", range},
      {"1 29", range},
      {"1 -99999999999", range},
      {"99999999999", range},
      {"-1 8", "the number of cases is out of range"},
      {"\xef\xbc\x93 1 2 8", "the input is not plain ASCII"},  // a full-width 3
  }));
  CAPTURE(input);
  CHECK(shell("nqueens_judge", input).err == "nqueens: " + message + '\n');
}

TEST_CASE("nqueens passes over the byte-order marks of joined files") {
  CHECK(shell("nqueens", "\xef\xbb\xbf"s + "1\n\xef\xbb\xbf" + "8\n").out == "92\n");
}

TEST_CASE("nqueens alone refuses a number of more than 24 characters") {
  const std::string longest = std::string(23, '0') + '8';
  CHECK(shell("nqueens", longest).out == "92\n");
  CHECK(contains(shell("nqueens", '0' + longest).err, '"' + std::string(24, '0') + "...\""));
  CHECK(shell("tr '\\0' 0 </dev/zero 2>&- | nqueens").status == 1);
  CHECK(shell("nqueens_judge", '0' + longest).out == "92\n");
}

// With the right number of cases the first answer comes, and then the reader leaves.
TEST_CASE("there may be 10000000 cases and no more") {
  const auto [cases, first_answer] =
      GENERATE(values<Example>({{"10000000", "2\n"}, {"10000001", ""}}));
  const std::string input = "(echo " + cases + "; yes 4 | head -n " + cases + ") | ";
  CHECK(shell(input + either_program() + " | head -n 1").out == first_answer);
}

TEST_CASE("endless garbage is refused") {
  const auto* source = GENERATE("</dev/zero ", "yes 2>&- | ");
  const Outcome outcome = shell(source + either_program());
  CHECK(outcome.status == 1);
  CHECK(outcome.out.empty());
  CHECK(is_one_line(outcome.err));
}

TEST_CASE("a number after the last case is an error that says how to count a plain list") {
  const auto [input, answers, cases] = GENERATE(table<std::string, std::string, std::string>({
      {"seq 1 8", "0\n", "1"},
      {"echo 2 4 5 +6", "2\n10\n", "2"},
      {"echo 1 8 -1", "92\n", "1"},
      {"echo 1 8 99999999999", "92\n", "1"},
      {"echo 0 8", "", "0"},
      {"yes 4 2>&-", "2\n2\n2\n2\n", "4"},
  }));
  const Outcome outcome = shell(input + " | nqueens");
  CAPTURE(input, outcome.err);
  CHECK(outcome.status == 1);
  CHECK(outcome.out == answers);
  CHECK(is_one_line(outcome.err));
  CHECK(contains(outcome.err, "the first number, " + cases + ", was read as the number of cases"));
  CHECK(contains(outcome.err, "xargs nqueens"));
}

TEST_CASE("a closing word after the last case is a warning") {
  const Outcome outcome = shell("nqueens", GENERATE("1 8 END", "1 8 ---"));
  CHECK(outcome.status == 0);
  CHECK(outcome.out == "92\n");
  CHECK(is_one_line(outcome.err));
  CHECK(contains(outcome.err, "warning"));
}

TEST_CASE("an answer does not wait for a later case") {
  const Outcome outcome =
      shell("mkfifo out; echo 3 8 12 28 | " + either_program() + " >out & head -n 2 out; kill $!");
  CHECK(outcome.out == "92\n14200\n");
}

TEST_CASE("the answers come before the search for surplus data") {
  const Outcome outcome = shell(R"(
    mkfifo in out; nqueens <in >out &
    exec 3>in 4<out; echo 1 8 >&3; head -n 1 <&4; echo 9 >&3; wait)");
  CHECK(outcome.out == "92\n");
  CHECK(contains(outcome.err, "line 2: expected the end of the input, found \"9\""));
}

// Counted each time, they would take hours.
TEST_CASE("100000 repeats of one size are all answered") {
  const Outcome outcome =
      shell("(echo 100000; yes 17 2>&- | head -n 100000) | " + either_program() + " | uniq -c");
  CHECK(outcome.out == " 100000 95815104\n");
}

TEST_CASE("a failed read or write is an error") {
  const auto [command, message] = GENERATE(values<Example>({
      {"<. ", "cannot read"},
      {"echo 8 | >&- ", "cannot write the output"},
  }));
  const Outcome outcome = shell(command + either_program());
  CHECK(outcome.status == 1);
  CHECK(contains(outcome.err, message));
}

// The 1 might have gone on as 12.
TEST_CASE("input that breaks off is not taken for input that ends") {
  const std::string input = GENERATE("1 1", "8 ");
  const Outcome outcome = shell_with_broken_input(either_program(), input);
  CHECK(outcome.status == 1);
  CHECK(outcome.out.empty());
  CHECK(contains(outcome.err, "cannot read the input"));
}

#ifdef __linux__
TEST_CASE("no count follows an answer that could not be written") {
  const Outcome outcome = shell("echo 2 8 28 | " + either_program() + " >/dev/full");
  CHECK(outcome.status == 1);
  CHECK(contains(outcome.err, "cannot write the output"));
}

TEST_CASE("a full disk is an error for every command") {
  const std::string arguments = GENERATE(
      "<size", "8", "--unique 8", "--part 1/2 8", "--record --part 1/2 8", "--show 8", "--list 8",
      "--resume 8", "--missing 8", "--save 8 <record", "--sum record", "--help", "--version");
  const Outcome outcome = shell("echo 8 >size; nqueens --record --part 1/1 8 >record\nnqueens " +
                                arguments + " >/dev/full");
  CAPTURE(arguments);
  CHECK(outcome.status == 1);
  CHECK(contains(outcome.err, "nqueens: cannot write the output: No space left on device"));
}
#endif
