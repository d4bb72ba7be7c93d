// Records that are counted elsewhere: --save, audits, and records that find no place.
#include <string>

#include "support/catch.hpp"
#include "support/folder.hpp"

TEST_CASE("the missing parts can be piped through counting into saving") {
  const Outcome outcome = shell(R"(
    for run in $(seq 20); do
      nqueens --missing --parts 8 14 | xargs -I{} nqueens --record --part {} 14 |
        nqueens --save --parts 8 14
      rm -r records-*
    done | uniq -c | xargs)");
  CHECK(outcome.out == "20 365596\n");
}

TEST_CASE("saving takes what is new and sound and goes on after a foreign record") {
  const Outcome outcome = with_folder(R"(
    { echo Welcome; record 1; record 1; nqueens --record --part 2/4 13; printf 'noise '; record 4; } |
      nqueens --save $count; echo $? $(ls $folder)
    { record 2; record 3; cat; } | nqueens --save $count; echo $? $(ls $folder)
    printf '\n \n' | nqueens --save $count; echo $?)",
                                      "Goodbye");
  CHECK(outcome.out == "1 1 4\n365596\n0 1 2 3 4\n365596\n0\n");
  CHECK(contains(outcome.err, "nqueens: not saved: stdin, line 4 is from version "));
  CHECK(contains(outcome.err, "nqueens: missing parts: 2-3\n"));
}

TEST_CASE("an audit that checked nothing fails and says why") {
  const auto [audit, cause] = GENERATE(values<Example>({
      {"nqueens --part 2/4 14", "is a bare number; count with --record"},
      {"record 2 | sed 's/share /share 1/'", "line 1: the record is damaged"},
      {"record 2 | iconv -t UTF-16", "line 1: the text is UTF-16"},
      {"nqueens --record --part 2/5 14", "N = 14 in 5 parts, but this count"},
      {"echo Welcome", "found \"Welcome\""},
  }));
  const Outcome outcome = with_folder("cat >$folder/all; " + audit + " | nqueens --save $count",
                                      made_up(1, 1) + made_up(1, 1, "1.3.0", "third") +
                                          made_up(2, 1) + made_up(3, 1) + made_up(4, 1));
  CAPTURE(audit, outcome.err);
  CHECK(outcome.status == 1);
  CHECK(outcome.out.empty());
  CHECK(contains(outcome.err, cause));
  CHECK_FALSE(contains(outcome.err, "confirmed"));
}

TEST_CASE("a copy or an audit by the same pass is told that it confirms nothing") {
  const std::string audit =
      GENERATE(">$folder/audit; nqueens --sum $folder", "| nqueens --save $count",
               ">unused; nqueens --sum $folder $folder/2");
  const Outcome outcome = with_folder("nqueens --resume $count >total; record 2 " + audit);
  CHECK(outcome.out == "365596\n");
  CHECK(occurrences(outcome.err, "confirmed") == 1);
  CHECK(contains(outcome.err, "0 of 4 parts confirmed"));
  CHECK(contains(outcome.err, "; 1 repeated by the same pass"));
}

TEST_CASE("saving names every damaged record even among sound ones") {
  const Outcome outcome = with_folder(R"(
    { record 1 | cut -c -40; record 1 | cut -c 2-; record 1 | cut -c -40 | tr -d '\n'
      for i in 1 2 3 4; do record $i; done; } | nqueens --save $count)");
  CHECK(outcome.status == 0);
  CHECK(outcome.out == "365596\n");
  for (const std::string line : {"1", "2", "3"})
    CHECK(contains(outcome.err, "not saved: stdin, line " + line + ": the record is damaged"));
  CHECK(occurrences(outcome.err, "damaged") == 3);
}

TEST_CASE("saving keeps an audit that confirms and one that disagrees") {
  const auto audit = [](std::uint64_t share, const char* pass) {
    return made_up(1, share, "1.3.0", pass);
  };
  const Outcome outcome = with_folder(
      "nqueens --save $count; echo $? $(ls $folder)",
      audit(5, "a") + audit(5, "b") + audit(5, "b") + audit(GENERATE(4, 6), "a") + made_up(2, 1));
  CHECK(outcome.out == "1 1 1.2 1.3\n");
  CHECK(contains(outcome.err, "14-4/1, line 1 and records-1.2.0-14-4/1.3, line 1; count it again"));
}

TEST_CASE("an audit can be appended beside a running count and that count heeds it") {
  const auto [share, total, verdict] = GENERATE(table<std::uint64_t, std::string, std::string>({
      {5, "8\n", "1 of 4 parts confirmed"},
      {6, "", "part 1 has unequal shares"},
  }));
  const Outcome outcome = with_folder(
      R"(cat >records; mkfifo in; exec 3<>in; nqueens --save $count <in 3>&- &
    sed 1d records >&3; wait_for_file $folder/1
    sed 1q records >>$folder/audit-1; nqueens --sum $folder >total
    exec 3>&-; wait)",
      made_up(1, share, "1.3.0", "audit") + made_up(2, 1) + made_up(3, 1) + made_up(4, 1) +
          made_up(1, 5));
  CAPTURE(outcome.err);
  CHECK(outcome.out == total);
  CHECK(occurrences(outcome.err, verdict) == 2);
}

TEST_CASE("a record that is refused can be saved from the message") {
  const Outcome outcome = with_folder(R"(
    record 2 | nqueens --save --parts 5 14 2>message; nqueens --save $count <message; ls $folder)");
  CHECK(outcome.out == "2\n");
}

TEST_CASE("a record that waits in the pipe of a refused copy can be saved from the message") {
  const Outcome outcome = with_folder(R"(
    mkfifo first second; exec 3<>first 4<>second; nqueens --save $count <first 3>&- &
    record 1 >&3; wait_for_file $folder/1
    record 2 >&4; nqueens --save $count <second 2>message; grep -c 'another copy' message
    cat message >&3; exec 3>&-; wait; ls $folder)");
  CHECK(outcome.out == "1\n1\n2\n");
}

TEST_CASE("a refused copy shows no more of its input than a pipe could hold") {
  const Outcome outcome = with_folder(
      R"sh(yes "$(record 2)" | head -n 5000 >log; mkdir $folder/.lock; nqueens --save $count <log)sh");
  CHECK(contains(outcome.err, "cannot lock"));
  CHECK(occurrences(outcome.err, "not saved") < 5000);
}

TEST_CASE("a record whose reader has left can be saved from the message") {
  const Outcome outcome = with_folder(R"(
    mkfifo out; exec 3<>out 4>out 3<&-
    record 2 >&4 2>message; echo $?; nqueens --save $count <message; ls $folder)");
  CHECK(outcome.out == "1\n2\n");
}
