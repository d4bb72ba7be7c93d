// The saved state of a long count: --resume, --missing and --save.
#include <string>
#include <utility>

#include "cli/record.hpp"
#include "support/catch.hpp"
#include "support/shell.hpp"

using nqueens::cli::format_record;
using Example = std::pair<std::string, std::string>;

namespace {

// $folder is that of N = 14 in 4 parts, and `record I` prints one of its records.
Outcome with_folder(const std::string& script, const std::string& input = "") {
  return shell(R"(
    folder=records-1.2.0-14-4 count='--parts 4 14'; mkdir $folder
    record() { nqueens --record --part $1/4 14; }
    wait_for() { until [ -e "$1" ]; do sleep 0.01; done; }
  )" + script,
               input);
}

// No count gives such a share, so the total shows whether the part was counted again.
std::string made_up(std::uint32_t index, std::uint64_t share, const char* version = "1.3.0") {
  return format_record({version, 14, {index, 4}, "other", share}) + '\n';
}

}  // namespace

TEST_CASE("resuming saves a file for each part and prints the total") {
  const Outcome outcome = with_folder(R"(rmdir $folder
    nqueens --resume $count --pass portable --threads 2; ls $folder | xargs
    grep -l 'part 3/4 pass portable' $folder/*; nqueens --sum $folder; nqueens --unique $count --resume)");
  CHECK(outcome.out == "365596\n1 2 3 4\nrecords-1.2.0-14-4/3\n365596\n45752\n");
  CHECK(outcome.err.empty());
}

// A rerun finds its folder only while these stay the same.
TEST_CASE("the default parts depend on the size alone") {
  const Outcome outcome = shell(R"(
    for n in 1 20 21 22 23 24 25 26 27 28; do nqueens --missing $n | tail -n 1; done | xargs; ls -d *-24-*)");
  CHECK(
      outcome.out ==
      "1/1 1/1 10/10 10/10 30/30 50/50 300/300 300/300 1000/1000 1000/1000\nrecords-1.2.0-24-50\n");
}

TEST_CASE("a folder gains no file but its lock and its records and a stray one is named") {
  const Outcome outcome = with_folder(
      "echo hello >$folder/notes; nqueens --missing $count >missing; LC_ALL=C ls -A $folder\n"
      "nqueens --resume $count");
  CHECK(outcome.out == ".lock\nnotes\n365596\n");
  CHECK(contains(outcome.err, "skipped records-1.2.0-14-4/notes, line 1: "));
}

TEST_CASE("there may be a billion parts and no more") {
  CHECK(shell("nqueens --missing --parts 1000000000 8 | head -n 1").out == "1/1000000000\n");
  CHECK(shell("nqueens --missing --parts 1000000001 8").status == 2);
}

TEST_CASE("resuming counts no part again that any release has saved") {
  const Outcome outcome = with_folder(
      "mkdir $folder/kept; cat >$folder/kept/all; nqueens --missing $count\n"
      "echo $(($(nqueens --resume $count) - $(nqueens --part 2/4 14)))",
      made_up(1, 5'000'000'000, "1.2.0") + made_up(3, 20) + made_up(4, 1, "1.4.0"));
  CHECK(outcome.out == "2/4\n5000000021\n");
}

TEST_CASE("resuming overwrites nothing and writes through no link") {
  const std::string mess = GENERATE(
      "{ record 2; record 3; } >1", "record 2 >1; record 3 >1.2", "record 2 | cut -c -50 >2",
      "record 2 >../precious; ln -s ../precious 1", "ln -s ../precious 1", "ln -s 1 1",
      "echo mine >../precious; ln -s ../precious .draft", "mkdir 1", "printf nque >.draft");
  const Outcome outcome = with_folder("(cd $folder; " + mess + R"sh()
    files=$(find . ! -type d ! -name .draft) && before=$(cksum $files precious 2>&1)
    nqueens --resume $count && nqueens --sum $folder
    [ "$(cksum $files precious 2>&1)" = "$before" ] || echo changed)sh");
  CAPTURE(mess, outcome.err);
  CHECK(outcome.out == "365596\n365596\n");
}

TEST_CASE("a whole record that a killed run left as its draft is kept") {
  const Outcome outcome = with_folder(
      "cat >$folder/.draft; nqueens --resume $count >total; cat $folder/2; ls -A $folder | wc -l",
      made_up(2, 7));
  CHECK(outcome.out == made_up(2, 7) + "5\n");
}

TEST_CASE("a count that is killed again and again saves each part once and whole") {
  const Outcome outcome = shell(R"(
    for delay in $(seq 50); do
      nqueens --resume --parts 300 18 >/dev/null & sleep 0.00$((delay * 37 % 100)); kill -KILL $!; wait
      cksum records-*/* >>seen 2>/dev/null
    done
    nqueens --resume --parts 300 18; cksum records-*/* | sort -u - seen | wc -l; cat records-*/* | wc -l)");
  CHECK(outcome.out == "666090624\n300\n300\n");
  CHECK_FALSE(contains(outcome.err, "nqueens: "));
}

// Counting a part of N = 28 first would take hours.
TEST_CASE("records that do not belong in the folder stop a count before it starts") {
  const auto of_28 = [](const char* version, int n, std::uint32_t parts, std::uint64_t share) {
    return format_record({version, n, {1, parts}, "other", share}) + '\n';
  };
  const std::string foreign = "records-1.2.0-28-4/b, line 1 is from version";
  const std::string unequal = "in records-1.2.0-28-4/a, line 1 and records-1.2.0-28-4/b, line 1";
  const auto [record, message] = GENERATE_COPY(values<Example>({
      {of_28("1.2.0", 28, 4, 4), unequal},
      {of_28("1.2.0", 28, 4, 6), unequal},
      {of_28("1.2.0", 27, 4, 5), foreign},
      {of_28("1.2.0", 28, 3, 5), foreign},
      {of_28("1.2.0", 28, 5, 5), foreign},
      {of_28("9.9", 28, 4, 5), foreign},
  }));
  const std::string command = GENERATE("--resume", "--missing", "--save");
  const Outcome outcome = shell(
      "mkdir records-1.2.0-28-4; split -l 1 -a 1 - records-1.2.0-28-4/\n"
      "nqueens --parts 4 28 " +
          command,
      of_28("1.2.0", 28, 4, 5) + record);
  CAPTURE(record, command, outcome.err);
  CHECK(outcome.status == 1);
  CHECK(outcome.out.empty());
  CHECK(contains(outcome.err, message));
}

// `ulimit -f 0` stands in for a full disk, also for root.
TEST_CASE("a folder that cannot be written stops a count before it starts unless it is complete") {
  const Outcome outcome = with_folder(R"(
    nqueens --resume $count >total; touch records-1.2.0-27-1000
    (trap '' XFSZ; ulimit -f 0; nqueens --resume 28; nqueens --resume 27; nqueens --resume $count) 2>&1 | cat)");
  CHECK(outcome.out ==
        "nqueens: cannot write in records-1.2.0-28-1000: File too large\n"
        "nqueens: cannot make the folder records-1.2.0-27-1000: File exists\n365596\n");
}

TEST_CASE("a record that cannot be saved ends the count and can be saved from the message") {
  const Outcome outcome = with_folder(R"(
    folder=records-1.2.0-22-2000; nqueens --resume --parts 2000 22 2>message & wait_for $folder/1
    until mkdir -p $folder/.draft/obstacle 2>/dev/null; do :; done; wait $!; echo $?
    rm -r $folder/.draft; before=$(ls $folder | wc -l)
    nqueens --save --parts 2000 22 <message; echo $(($(ls $folder | wc -l) - before)); cat message >&2)");
  CAPTURE(outcome.err);
  CHECK(outcome.out == "1\n1\n");
  CHECK(contains(outcome.err, "; keep this record: nqueens "));
}

TEST_CASE("a second copy stops while the first lives and not once it is killed") {
  const Outcome outcome = with_folder(R"(
    mkfifo in; exec 3<>in; nqueens --save $count <in & first=$!
    record 1 >&3; wait_for $folder/1
    nqueens --resume $count; echo $?; ls $folder; nqueens --resume --parts 2 14
    kill -KILL $first; nqueens --resume $count)");
  CHECK(outcome.out == "1\n1\n365596\n365596\n");
  CHECK(outcome.err.rfind("nqueens: another copy of nqueens is using records-1.2.0-14-4\n", 0) ==
        0);
}

TEST_CASE("a total for a closed stdout is an error and lands in no file") {
  const Outcome outcome = with_folder("nqueens --resume $count >&-; echo $?; cat $folder/.lock");
  CHECK(outcome.out == "1\n");
}

TEST_CASE("a count survives a hangup under nohup") {
  const Outcome outcome = with_folder(
      "nohup nqueens --resume --parts 40 19 & wait_for records-1.2.0-19-40/1; kill -HUP $!; wait");
  CHECK(outcome.out == "4968057848\n");
}

TEST_CASE("every other one of 100000 parts can be missing") {
  std::string records;
  for (std::uint32_t i = 1; i < 100'000; i += 2)
    records += format_record({"1.3.0", 8, {i, 100'000}, "other", 0}) + '\n';
  const Outcome outcome =
      shell(R"(mkdir records-1.2.0-8-100000; split -l 10 - records-1.2.0-8-100000/
    nqueens --missing --parts 100000 8 | sed -n '1p; $p; $=')",
            records);
  CHECK(outcome.out == "2/100000\n100000/100000\n50000\n");
}

TEST_CASE("saving takes what is new and sound and goes on after a foreign record") {
  const Outcome outcome = with_folder(R"(
    { echo Welcome; record 1; record 1; nqueens --record --part 2/4 13; printf 'noise '; record 4; } |
      nqueens --save $count; echo $? $(ls $folder)
    { record 2; record 3; cat; } | nqueens --save $count; echo $? $(ls $folder))",
                                      "Goodbye");
  CHECK(outcome.out == "1 1 4\n365596\n0 1 2 3 4\n");
  CHECK(outcome.err.rfind("nqueens: not saved: stdin, line 4 is from version ", 0) == 0);
  CHECK(outcome.err.substr(outcome.err.find('\n') + 1) ==
        "nqueens: stdin, line 1: expected a record, found \"Welcome\"; missing parts: 2-3\n");
}

TEST_CASE("saving keeps an audit that confirms and one that disagrees") {
  const std::uint64_t wrong = GENERATE(4, 6);
  const auto audit = [](std::uint64_t share, const char* pass) {
    return format_record({"1.3.0", 14, {1, 4}, pass, share}) + '\n';
  };
  const Outcome outcome = with_folder(
      "nqueens --save $count; echo $? $(ls $folder)",
      audit(5, "a") + audit(5, "b") + audit(5, "b") + audit(wrong, "a") + made_up(2, 1));
  CHECK(outcome.out == "1 1 1.2 1.3\n");
  CHECK(contains(outcome.err, "14-4/1, line 1 and records-1.2.0-14-4/1.3, line 1"));
}

#ifdef __linux__
TEST_CASE("a terminal is told the parts found and that their time says nothing") {
  const Outcome outcome = with_folder(
      "record 3 >$folder/3; script -qec \"nqueens --save $count </dev/null\" /dev/null");
  CHECK(contains(outcome.out, "found 1 of 4 parts in records-1.2.0-14-4"));
  CHECK(contains(outcome.out, "N = 14: 25.00% done, 0:00 elapsed, ? left"));
}

// The first half is found, and one part is far less than the 0.1% that must be added to it.
TEST_CASE("a resumed count shows the progress of all its parts") {
  std::string records;
  for (std::uint32_t i = 1; i <= 2000; ++i)
    records += format_record({"1.3.0", 22, {i, 4000}, "other", 0}) + '\n';
  const Outcome outcome = shell(R"(
    mkdir records-1.2.0-22-4000; cat >records-1.2.0-22-4000/old
    script -qfec 'echo $$ >pid; exec nqueens --resume --parts 4000 22' screen >shown &
    for _ in $(seq 200); do grep -Eos 'N = 22: 5([1-9]|0.[1-9])' screen && break; sleep 0.1; done
    kill $(cat pid); wait)",
                                records);
  CHECK(contains(outcome.out, "N = 22: 5"));
}
#endif
