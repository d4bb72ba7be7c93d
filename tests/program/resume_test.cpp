// The saved state of a long count: --resume and --missing.
#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <string>

#include "cli/records/reader.hpp"
#include "support/catch.hpp"
#include "support/folder.hpp"

using nqueens::cli::format_record;

TEST_CASE("resuming saves a file for each part and prints the total") {
  const Outcome outcome = with_folder(R"(rmdir $folder
    nqueens --resume $count --pass portable --threads 2; ls $folder | xargs
    grep -l 'part 3/4 pass portable' $folder/*; nqueens --sum $folder; nqueens --unique $count --resume)");
  CHECK(outcome.out == "365596\n1 2 3 4\nrecords-1.2.0-14-4/3\n365596\n45752\n");
}

TEST_CASE("a log is told the folder and the parts found there and each part saved") {
  const Outcome outcome = with_folder(R"sh(
    resume() { nqueens --resume --parts 2 14 2>&1 >>totals | sed 's# /.*/work/# HERE/#'; }
    resume; rm records-1.2.0-14-2/1; resume; resume; cat totals)sh");
  CHECK(outcome.out ==
        "nqueens: found 0 of 2 parts in HERE/records-1.2.0-14-2\n"
        "nqueens: saved part 1; 1 of 2 parts are done\n"
        "nqueens: saved part 2; 2 of 2 parts are done\n"
        "nqueens: found 1 of 2 parts in HERE/records-1.2.0-14-2\n"
        "nqueens: saved part 1; 2 of 2 parts are done\n"
        "nqueens: found 2 of 2 parts in HERE/records-1.2.0-14-2\n"
        "365596\n365596\n365596\n");
}

// A rerun finds its folder only while these stay the same.
TEST_CASE("the default parts depend on the size alone") {
  const Outcome outcome = shell(R"(
    for n in 1 20 21 22 23 24 25 26 27 28; do nqueens --missing $n | tail -n 1; done | xargs
    nqueens --save 24 </dev/null; ls)");
  CHECK(
      outcome.out ==
      "1/1 1/1 10/10 10/10 30/30 50/50 300/300 300/300 1000/1000 1000/1000\nrecords-1.2.0-24-50\n");
}

TEST_CASE("a folder gains no file but its lock and its records and a stray one is named") {
  const Outcome outcome =
      with_folder("echo hello >$folder/notes; nqueens --resume $count; ls -A $folder | xargs");
  CHECK(outcome.out == "365596\n.lock 1 2 3 4 notes\n");
  CHECK(occurrences(outcome.err, "skipped records-1.2.0-14-4/notes, line 1: ") == 1);
}

// On an SMB share, reading a locked file fails. Here it would show as a line that is skipped.
TEST_CASE("the lock file is never read") {
  const Outcome outcome =
      with_folder("echo hello >$folder/.lock; nqueens --resume $count; nqueens --sum .");
  CHECK(outcome.out == "365596\n365596\n");
  CHECK_FALSE(contains(outcome.err, "skipped"));
}

TEST_CASE("every command finds records at any depth") {
  const Outcome outcome = with_folder(R"(
    mkdir -p $folder/a/b/März; record 4 >elsewhere; ln -s ../../elsewhere $folder/a/4
    cat >$folder/a/b/März/all; nqueens --missing $count
    [ $(nqueens --resume $count) = $(nqueens --sum $folder) ] && ls $folder | xargs)",
                                      made_up(1, 1) + made_up(3, 1));
  CHECK(outcome.out == "2/4\n2 a\n");
  CHECK_FALSE(contains(outcome.err, "skipped"));
}

TEST_CASE("every command names an entry that it does not read") {
  const std::string link = "a link is followed only if it leads to a file";
  const auto [entry, reason] = GENERATE_COPY(values<Example>({
      {"mkdir disk; record 1 >disk/1; ln -s ../disk", link},
      {"ln -s ../unmounted", link},
      {"ln -s .", link},
      {"mkfifo", "it is neither a file nor a folder"},
  }));
  const Outcome outcome = with_folder(entry + R"( $folder/more
    nqueens --sum $folder; nqueens --missing $count | xargs; nqueens --resume $count)");
  CHECK(outcome.out == "1/4 2/4 3/4 4/4\n365596\n");
  CHECK(occurrences(outcome.err, "skipped records-1.2.0-14-4/more: " + reason + '\n') == 3);
}

TEST_CASE("a question makes no folder and changes none") {
  const Outcome outcome = with_folder(R"(
    nqueens --missing --parts 2 14; record 2 >$folder/.draft; nqueens --missing $count | xargs
    nqueens --sum $folder; find . -mindepth 1)");
  CHECK(outcome.out ==
        "1/2\n2/2\n1/4 3/4 4/4\n./records-1.2.0-14-4\n./records-1.2.0-14-4/.draft\n");
}

// The reader has listed the folder by the time that it has read the first of these files.
TEST_CASE("a file that is renamed under a reader is no fault") {
  namespace fs = std::filesystem;
  const fs::path folder = fs::temp_directory_path() / ("nqueens-gone-" + std::to_string(getpid()));
  fs::create_directories(folder);
  std::ofstream(folder / "a") << made_up(1, 1);
  std::ofstream(folder / "b") << made_up(2, 1);
  int records = 0;
  nqueens::cli::RecordReader reader([&](const auto& /*record*/, const auto& /*place*/) {
    ++records;
    fs::rename(folder / "b", folder / "c");
  });
  reader.read(folder);
  fs::remove_all(folder);
  CHECK(records == 1);
  CHECK(reader.skipped().empty());
}

TEST_CASE("there may be a billion parts and no more") {
  CHECK(shell("nqueens --missing --parts 1000000000 8 | head -n 1").out == "1/1000000000\n");
  CHECK(shell("nqueens --missing --parts 1000000001 8").status == 2);
}

TEST_CASE("resuming counts no part again that any release has saved") {
  const Outcome outcome = with_folder(
      "mkdir $folder/kept; cat >$folder/kept/all; nqueens --missing $count\n"
      "echo $(($(nqueens --resume $count) - $(nqueens --part 2/4 14)))",
      made_up(1, 5'000'000'000, "1.2.0") + made_up(3, 20) + made_up(4, 1, "1.99.0"));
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

TEST_CASE("resuming a finished count changes nothing in its folder") {
  const Outcome outcome = with_folder(
      "for i in 1 2 3 4; do record $i; done >$folder/all; nqueens --resume $count; ls -A $folder");
  CHECK(outcome.out == "365596\nall\n");
}

TEST_CASE("a draft gets its name even if it is the last record") {
  const Outcome outcome = with_folder(
      "nqueens --resume $count; mv $folder/4 $folder/.draft; nqueens --resume $count; ls $folder");
  CHECK(outcome.out == "365596\n365596\n1\n2\n3\n4\n");
}

// Each run is killed at some moment after it has saved a part. The count is far too long to end.
TEST_CASE("a count that is killed again and again saves each part once and whole") {
  const Outcome outcome = shell(R"sh(
    folder=records-1.2.0-22-30000 count='--parts 30000 22'; mkdir $folder
    saved() { ls $folder | wc -l; }
    for run in $(seq 50); do
      before=$(saved)
      nqueens --resume $count --threads 1 &
      wait_until '[ $(saved) -gt $before ]'; kill -KILL $!; wait $!; echo $? >>statuses
      cksum $folder/* >>seen
    done
    uniq statuses
    nqueens --save $count </dev/null 2>last_words
    [ $(cksum $folder/* | sort -u - seen | wc -l) = $(saved) ] && echo 'none rewritten'
    [ $(nqueens --missing $count | wc -l) = $((30000 - $(saved))) ] && echo 'each once')sh");
  CHECK(outcome.out == "137\nnone rewritten\neach once\n");
  CHECK_FALSE(contains(outcome.err, "skipped"));
  CHECK_FALSE(contains(outcome.err, "another copy"));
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
      {of_28("2.0.0", 28, 4, 5), foreign},
      {of_28("11.2.0", 28, 4, 5), foreign},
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
    (trap '' XFSZ; ulimit -f 0; nqueens --resume 28; nqueens --resume 27; nqueens --resume $count) 2>&1 | grep -v found)");
  CHECK(outcome.out ==
        "nqueens: cannot write records-1.2.0-28-1000/.draft: File too large\n"
        "nqueens: cannot make the folder records-1.2.0-27-1000: File exists\n365596\n");
}

TEST_CASE("a record that cannot be saved ends the count and can be saved from the message") {
  const Outcome outcome = with_folder(R"(
    folder=records-1.2.0-22-2000; nqueens --resume --parts 2000 22 2>message & wait_for_file $folder/1
    wait_until 'mkdir -p $folder/.draft/obstacle 2>/dev/null'; wait $!; echo $?
    rm -r $folder/.draft; before=$(ls $folder | wc -l)
    nqueens --save --parts 2000 22 <message; echo $(($(ls $folder | wc -l) - before)); cat message >&2)");
  CAPTURE(outcome.err);
  CHECK(outcome.out == "1\n1\n");
  CHECK(contains(outcome.err, "; keep this record: nqueens "));
}

TEST_CASE("a second copy stops while the first lives and not once it is killed") {
  const Outcome outcome = with_folder(R"(
    mkfifo in; exec 3<>in; nqueens --save $count <in & first=$!
    record 1 >&3; wait_for_file $folder/1
    nqueens --resume $count; echo $?; ls $folder; nqueens --resume --parts 2 14
    nqueens --missing $count | xargs
    kill -KILL $first; nqueens --resume $count)");
  CHECK(outcome.out == "1\n1\n365596\n2/4 3/4 4/4\n365596\n");
  CHECK(occurrences(outcome.err, "another copy of nqueens is using records-1.2.0-14-4\n") == 1);
}

TEST_CASE("a total for a closed stdout is an error and lands in no file") {
  const Outcome outcome = with_folder("nqueens --resume $count >&-; echo $?; cat $folder/.lock");
  CHECK(outcome.out == "1\n");
  CHECK(contains(outcome.err, "nqueens: cannot write the output: Bad file descriptor\n"));
}

// One part may have been on its way to the disk at the hangup, so the test waits for two more.
TEST_CASE("a count survives a hangup under nohup") {
  const Outcome outcome = shell(R"sh(
    folder=records-1.2.0-22-30000; nohup nqueens --resume --parts 30000 22 --threads 1 &
    wait_for_file $folder/1; kill -HUP $!
    wait_for_file $folder/$(($(ls $folder | wc -l) + 2)); kill -TERM $!; wait $!; kill -l $?)sh");
  CHECK(outcome.out == "TERM\n");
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
