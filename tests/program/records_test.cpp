// --record and --sum, through the real executable.
#include <string>

#include "cli/records/record.hpp"
#include "support/catch.hpp"
#include "support/shell.hpp"

using nqueens::cli::format_record;

namespace {

// Runs `script` beside the files 1, 2 and 3, which hold the records of N = 14.
Outcome with_records(const std::string& script, const std::string& input = "") {
  return shell("for i in 1 2 3; do nqueens --record --part $i/3 14 >$i; done\n" + script, input);
}

std::string record(std::uint32_t index, std::uint32_t parts, std::uint64_t share) {
  return format_record({"9.9", 28, {index, parts}, "future", share}) + '\n';
}

}  // namespace

TEST_CASE("a record has the version and size and part and pass and share") {
  const Outcome outcome = shell(R"(
    nqueens --part 2/3 --record --pass PORTABLE 16 | sed "s/$(nqueens --version | cut -d' ' -f2)/V/")");
  CHECK(outcome.out.rfind("nqueens V N 16 part 2/3 pass portable share 5865450 check ", 0) == 0);
  CHECK(is_one_line(outcome.out));
}

TEST_CASE("the records that 1.2.0 stored add up") {
  CHECK(shell("nqueens --sum \"$SOURCE/tests/program/records-1.2.0.txt\"").out == "666090624\n");
}

TEST_CASE("records add up in any order and however they were saved") {
  const std::string command = GENERATE(
      "echo unread | nqueens --sum 3 1 2", "cat 2 3 1 | nqueens --sum", "nqueens 2 --sum - 1 <3",
      R"sh(printf '\357\273\277%s\r\n\r\n' "$(cat 1)" "$(cat 2)" "$(cat 3)" | nqueens --sum)sh",
      R"(cat 1 2 3 | tr ' \n' '\t\r' | nqueens --sum)",
      R"sh(printf '  %s \n%s\n%s' "$(cat 1)" "$(cat 2)" "$(cat 3)" | nqueens --sum)sh",
      ": >empty; nqueens --sum 1 empty 2 3", "nqueens --sum .",
      "mkdir -p a/b/c; mv 1 a; mv 2 a/b/c; nqueens --sum a 3",
      R"(printf ']0;nqueens 8' | cat - 1 2 3 | nqueens --sum)",
      "sed 's/^/ 0: /' 1 2 3 | nqueens --sum", R"(cat 1 2 3 | tr -d '
' | nqueens --sum)",
      R"sh(printf '%09000d %s
' 0 "$(cat 1)" | nqueens --sum - 2 3)sh");
  const Outcome outcome = with_records(command);
  CAPTURE(command);
  CHECK(outcome.status == 0);
  CHECK(outcome.out == "365596\n");
  CHECK(outcome.err.empty());
}

TEST_CASE("the records of 1.2.0 add up with today's") {
  CHECK(shell(R"(sed 2d "$SOURCE/tests/program/records-1.2.0.txt" >old
                 nqueens --record --part 2/4 18 | nqueens --sum old -)")
            .out == "666090624\n");
}

TEST_CASE("the records of all 1.x releases add up even before they are out") {
  const std::string records = format_record({"1.2.0", 28, {1, 2}, "a", 5}) + '\n' +
                              format_record({"1.10.3", 28, {2, 2}, "a", 6});
  CHECK(shell("nqueens --sum", records).out == "11\n");
}

TEST_CASE("a scheduler's log adds up and what is skipped is named") {
  const Outcome outcome = with_records(R"(
    { echo '=== job 41 ==='; cat 1; cut -c -45 2; echo 'slurmstepd: CANCELLED'; cat 3 2; } |
      sed 's/^/ 0: /' >log
    nqueens --sum log)");
  CHECK(outcome.status == 0);
  CHECK(outcome.out == "365596\n");
  CHECK(outcome.err ==
        "nqueens: skipped log, line 3: the record is damaged or cut (3 bad lines in all)\n");
}

TEST_CASE("records give the count up to symmetry") {
  const Outcome outcome =
      shell("for i in 1 2; do nqueens --record --part $i/2 12; done | nqueens --sum --unique");
  CHECK(outcome.out == "1787\n");
  CHECK(outcome.err.empty());
}

TEST_CASE("the count up to symmetry passes 32 bits from end to end") {
  const std::string whole = format_record({"9.9", 21, {1, 1}, "future", 314666222712});
  CHECK(shell("nqueens --sum --unique --threads 2", whole).out == "39333324973\n");
}

TEST_CASE("only an equal share from another pass confirms a part") {
  const std::string whole = record(1, 2, 5) + record(2, 2, 6);
  const std::string audit = format_record({"9.9", 28, {2, 2}, "portable", 6}) + '\n';
  const std::string confirmed = " of 2 parts confirmed by an equal share from another pass";
  const std::string repeated =
      " repeated by the same pass, which does no harm but confirms nothing";
  const auto [records, message] = GENERATE_COPY(values<Example>({
      {whole + audit, "1" + confirmed},
      {whole + whole + whole, "0" + confirmed + "; 2" + repeated},
      {whole + whole + audit + whole, "1" + confirmed + "; 1" + repeated},
  }));
  const Outcome outcome = shell("nqueens --sum", records);
  CHECK(outcome.out == "11\n");
  CHECK(outcome.err == "nqueens: " + message + '\n');
}

TEST_CASE("many parts with long records add up") {
  const std::uint32_t parts = 70'000;
  std::string records;
  for (std::uint32_t i = parts; i > 0; --i) records += record(i, parts, 36'000'000'000'000 + i);
  records += format_record({"9.9", 28, {1, parts}, "a-pass-with-a-long-name", 36'000'000'000'001});
  const Outcome outcome = shell("nqueens --sum", records);
  CHECK(outcome.out == "2520000002450035000\n");
  CHECK(contains(outcome.err, "1 of 70000 parts confirmed"));
}

TEST_CASE("records that are not one whole count give no total") {
  const auto [damage, message] = GENERATE(values<Example>({
      {"echo 12345 >2", "2, line 1: \"12345\" is a bare number; count with --record\n"},
      {"cp 1 2", "nqueens: missing parts: 2\n"},
      {"(echo; sed 's/share /share 1/' 2) >x; mv x 2", "2, line 2: the record is damaged or cut"},
      {"(echo banner; cut -c -40 3) >x; mv x 3", "3, line 2: the record is damaged or cut"},
      {R"(printf '\r\n\r\n\r\r x' >1)", "1, line 5: expected a record"},
      {"echo a >1; echo b >3", "(2 bad lines in all)\nnqueens: missing parts: 1,3\n"},
      {"iconv -t UTF-16 1 >x; mv x 1", "1, line 1: the text is UTF-16"},
      {"iconv -t UTF-16BE 1 >x; mv x 1", "1, line 1: the text is UTF-16"},
      {"nqueens --record --part 2/3 13 >>2", "N = 13 in 3 parts, but 1, line 1 is from version"},
      {"nqueens --record --part 2/4 14 >2", "N = 14 in 4 parts, but 1, line 1"},
      {"rm 2", "cannot read 2: No such file"},
      {"rm 2; mkdir 2", "missing parts: 2\n"},
      {": >1 >2 >3", "no records"},
  }));
  const Outcome outcome = with_records(damage + "; nqueens --sum 1 2 3");
  CAPTURE(damage, outcome.err);
  CHECK(outcome.status == 1);
  CHECK(outcome.out.empty());
  CHECK(contains(outcome.err, message));
}

TEST_CASE("two records that do not belong together are refused in either order") {
  using nqueens::cli::Record;
  const std::string unequal = "part 1 has unequal shares in stdin, line 1 and stdin, line 2";
  const std::string foreign = ", but stdin, line 1 is from";
  const auto [one, other, message] = GENERATE_COPY(table<Record, Record, std::string>({
      {{"9.9", 28, {1, 1}, "a", 5}, {"9.9", 28, {1, 1}, "a", 6}, unequal},
      {{"9.9", 28, {1, 1}, "a", 5}, {"9.9", 28, {1, 1}, "b", 5 + (1ULL << 32)}, unequal},
      {{"9.9", 28, {1, 2}, "a", 5}, {"9.9", 28, {2, 3}, "a", 5}, foreign},
      {{"9.9", 28, {1, 2}, "a", 5}, {"9.9", 27, {2, 2}, "a", 5}, foreign},
      {{"9.9", 28, {1, 2}, "a", 5}, {"9.8", 28, {2, 2}, "a", 5}, foreign},
      {{"2.0.0", 28, {1, 2}, "a", 5}, {"1.2.0", 28, {2, 2}, "a", 5}, foreign},
  }));
  for (const std::string& records : {format_record(one) + '\n' + format_record(other),
                                     format_record(other) + '\n' + format_record(one)}) {
    const Outcome outcome = shell("nqueens --sum", records);
    CAPTURE(records, outcome.err);
    CHECK(outcome.status == 1);
    CHECK(outcome.out.empty());
    CHECK(contains(outcome.err, message));
  }
}

TEST_CASE("the largest total is added up") {
  CHECK(shell("nqueens --sum", record(1, 2, UINT64_MAX - 1) + record(2, 2, 1)).out ==
        "18446744073709551615\n");
}

// The reader takes a long line in pieces of 65536 bytes.
TEST_CASE("a record is found wherever it stands in a very long line") {
  const std::uint32_t parts = 150;
  std::string lines;
  for (std::uint32_t i = 1; i <= parts; ++i) {
    const std::string one =
        format_record({"9.9", 28, {i, parts}, std::string(31, 'p'), 100'000'000'000'000'000});
    lines += std::string(65536 - i, 'x') + one + std::string(70'000, 'x') + '\n';
  }
  const Outcome outcome = shell("nqueens --sum", lines);
  CHECK(outcome.out == "15000000000000000000\n");
  CHECK(outcome.err.empty());
}

// An audit might have come next.
TEST_CASE("records that break off give no total even if they are complete") {
  const Outcome outcome =
      shell_with_broken_input("nqueens --sum", record(1, 2, 5) + record(2, 2, 6));
  CHECK(outcome.status == 1);
  CHECK(outcome.out.empty());
  CHECK(contains(outcome.err, "cannot read stdin"));
}

TEST_CASE("records that leave a gap or are out of range give no total") {
  const auto [records, message] = GENERATE(values<Example>({
      {record(2, 9, 0) + record(4, 9, 0) + record(8, 9, 0), "missing parts: 1,3,5-7,9\n"},
      {record(7, 1'000'000'000, 0), "missing parts: 1-6,8-1000000000\n"},
      {record(65537, 70000, 0), "missing parts: 1-65536,65538-70000\n"},
      {record(999'999'999, 1'000'000'000, 0), "missing parts: 1-999999998,1000000000\n"},
      {record(2, 1, 5), "line 1: the record is damaged"},
      {record(0, 1, 5), "line 1: the record is damaged"},
      {record(1, 2, UINT64_MAX) + record(2, 2, 1), "does not fit 64 bits"},
  }));
  const Outcome outcome = shell("nqueens --sum", records);
  CAPTURE(records, outcome.err);
  CHECK(outcome.status == 1);
  CHECK(outcome.out.empty());
  CHECK(contains(outcome.err, message));
}

TEST_CASE("every change to one character of a record and every cut is noticed") {
  const std::string sound = record(1, 1, 2564269152506723832);
  std::string lines;
  std::size_t damaged = 0;
  for (std::size_t i = 1; i + 1 < sound.size(); ++i, damaged += 2) {
    lines += sound.substr(0, i) + '\n' + sound.substr(0, i) + static_cast<char>(sound[i] ^ 1) +
             sound.substr(i + 1);
  }
  CHECK(contains(shell("nqueens --sum", lines).err, "(" + std::to_string(damaged) + " bad lines"));
  CHECK(shell("nqueens --sum", sound).out == "2564269152506723832\n");
}
