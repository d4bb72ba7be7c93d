// The real executable on a terminal, which util-linux's `script` gives it.
#include <cstdint>
#include <string>

#include "support/catch.hpp"
#include "support/folder.hpp"

using nqueens::cli::format_record;

// When the progress appears, all threads have started. A sanitizer may add one of its own.
TEST_CASE("the threads are as many as asked for or else as the allowed CPUs") {
  const auto threads_with = [](const std::string& options) {
    return std::stoi(shell("export options='" + options + R"('
      allowed=$(taskset -cp $$) || exit; export cpu=${allowed##*[ ,-]}
      script -qfec 'echo $$ >pid; exec taskset -c $cpu nqueens $options 23' screen >shown &
      wait_until 'grep -qs left screen'
      ls /proc/$(cat pid)/task | wc -l; kill $(cat pid); wait)")
                         .out);
  };
  CHECK(threads_with("--threads 3") == threads_with("") + 2);
}

TEST_CASE("a terminal on stdin gets a prompt") {
  const Outcome outcome = shell("script -qec 'nqueens >log 2>&1' /dev/null; cat log", "8\n\x04");
  CHECK(contains(outcome.out, "Ctrl-D"));
  CHECK(contains(outcome.out, "92"));
}

TEST_CASE("a terminal gets its prompt back after the last case") {
  const Outcome outcome = shell(R"(
    mkfifo keys; exec 3<>keys; printf '3\n1\n2\n8\n' >&3
    script -qec 'nqueens >answers' /dev/null <keys >/dev/null; cat answers)");
  CHECK(outcome.out == "1\n0\n92\n");
}

TEST_CASE("a terminal shows progress until Ctrl-C ends the run without a count") {
  const Outcome outcome = shell(R"(
    press_ctrl_c() { wait_until 'grep -qs left screen'; printf '\003'; }
    press_ctrl_c | env --default-signal=INT script -qfec 'exec nqueens --threads 1 24 >count' screen
    echo "status $?, count [$(cat count)]")");
  CHECK(contains(outcome.out, "\rN = 24: "));
  CHECK(contains(outcome.out, "status 130, count []"));
}

TEST_CASE("progress fits a terminal of 40 columns") {
  const Outcome outcome = shell(R"(
    press_ctrl_c() { wait_until "grep -qs '[0-9s] left' screen"; printf '\003'; }
    press_ctrl_c | env --default-signal=INT script -qfec 'stty cols 40; exec nqueens --threads 1 25' screen >shown
    tr -d '^C' <shown | tr '\r' '\n' | awk 'length >= 40 { print "too long" } /[0-9s] left/ { print "fits" }' | uniq)");
  CHECK(outcome.out == "fits\n");
}

TEST_CASE("a terminal is told that there is no solution to print") {
  const std::string option = GENERATE("--show", "--list");
  const auto screen = [&](const char* n) {
    return shell("script -qec 'nqueens " + option + n + " >out' /dev/null").out;
  };
  CHECK(screen(" 3") == "nqueens: N = 3 has no solution\r\n");
  CHECK(screen(" 4").empty());
}

TEST_CASE("a terminal is told the parts found and that their time says nothing") {
  const Outcome outcome = with_folder(
      "record 3 >$folder/3; script -qec \"nqueens --save $count </dev/null\" /dev/null");
  CHECK(contains(outcome.out, "found 1 of 4 parts in /"));
  CHECK(contains(outcome.out, "N = 14: 25.00% done, 0:00 elapsed, ? left"));
}

TEST_CASE("a terminal on which records are pasted gets a prompt and no progress line at first") {
  const Outcome outcome = with_folder("script -qec \"nqueens --save $count\" /dev/null", "\x04");
  CHECK(contains(outcome.out, "Paste the records"));
  CHECK_FALSE(contains(outcome.out, "% done"));
}

// The first half is found, and one part is far less than the 0.1% that must be added to it.
TEST_CASE("a resumed count shows the progress of all its parts") {
  std::string records;
  for (std::uint32_t i = 1; i <= 2000; ++i)
    records += format_record({"1.3.0", 22, {i, 4000}, "other", 0}) + '\n';
  const Outcome outcome = shell(R"(
    mkdir records-1.2.0-22-4000; cat >records-1.2.0-22-4000/old
    script -qfec 'echo $$ >pid; exec nqueens --resume --parts 4000 22' screen >shown &
    wait_until "grep -Eos 'N = 22: 5([1-9]|0.[1-9])' screen"; grep 'saved part' screen
    kill $(cat pid); wait)",
                                records);
  CHECK(outcome.out.rfind("N = 22: 5", 0) == 0);
  CHECK_FALSE(contains(outcome.out, "saved part"));
}
