// The real executable, on a machine that refuses it something.
#include <string>
#include <utility>

#include "support/catch.hpp"
#include "support/shell.hpp"

TEST_CASE("a table that cannot be had is an error") {
  const auto [command, message] = GENERATE(values<std::pair<std::string, std::string>>({
      {"ulimit -v 60000; echo 28 | nqueens", "nqueens: out of memory\n"},
      {"ulimit -v 60000; nqueens --threads 1 28", "nqueens: out of memory\n"},
      {"ulimit -v 60000; nqueens --threads 2 28", "out of memory (each thread needs its own"},
  }));
  const Outcome outcome = shell(command);
  CAPTURE(command, outcome.err);
  CHECK(outcome.status == 1);
  CHECK(outcome.out.empty());
  CHECK(contains(outcome.err, message));
}

// A thread's stack is as large as the stack limit, so two threads can start, or none.
TEST_CASE("a machine that refuses more threads still gives the count") {
  const std::string stack = GENERATE("400000", "2000000");
  const Outcome outcome =
      shell("ulimit -s " + stack + "; ulimit -v 1150000; nqueens --threads 8 --unique 18");
  CHECK(outcome.out == "83263591\n");
  CHECK(outcome.err.empty());
}

TEST_CASE("a huge file with no line ends takes no memory") {
  const Outcome outcome = shell(R"(
    nqueens --record --part 1/1 8 >1; truncate -s 60M core; ulimit -v 30000; nqueens --sum .)");
  CHECK(outcome.out == "92\n");
  CHECK(contains(outcome.err, "skipped ./core, line 1: "));
}

TEST_CASE("one record that claims a billion parts takes no memory for them") {
  const Outcome outcome =
      shell("nqueens --record --part 1/1000000000 8 | (ulimit -v 30000; nqueens --sum)");
  CHECK(outcome.err == "nqueens: missing parts: 2-1000000000\n");
}
