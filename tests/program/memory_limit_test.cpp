// The real executable, short of address space.
#include <string>
#include <utility>

#include "support/catch.hpp"
#include "support/shell.hpp"

TEST_CASE("a table or thread that cannot be had is an error") {
  const auto [command, message] = GENERATE(values<std::pair<std::string, std::string>>({
      {"ulimit -v 60000; echo 28 | nqueens", "nqueens: out of memory\n"},
      {"ulimit -v 60000; echo 28 | nqueens_judge", "nqueens: "},
      {"ulimit -v 60000; nqueens --threads 1 28", "nqueens: out of memory\n"},
      {"ulimit -v 60000; nqueens --threads 2 28", "out of memory (each thread needs its own"},
      {"ulimit -s 200000; ulimit -v 500000; nqueens --threads 8 20", "cannot start a thread"},
  }));
  const Outcome outcome = shell(command);
  CAPTURE(command, outcome.err);
  CHECK(outcome.status == 1);
  CHECK(outcome.out.empty());
  CHECK(contains(outcome.err, message));
}

TEST_CASE("a process that may use one CPU starts one thread") {
  const Outcome outcome = shell(R"(
    cpu=$(taskset -cp $$ | sed 's/.*[ ,-]//')
    ulimit -s 300000; ulimit -v 500000; taskset -c $cpu nqueens 17)");
  CAPTURE(outcome.err);
  CHECK(outcome.out == "95815104\n");
}

TEST_CASE("one record that claims a billion parts takes no memory for them") {
  const Outcome outcome =
      shell("nqueens --record --part 1/1000000000 8 | (ulimit -v 30000; nqueens --sum)");
  CHECK(outcome.err == "nqueens: missing parts: 2-1000000000\n");
}

// A thread's stack is as large as the stack limit, so under these limits none can start.
TEST_CASE("small boards start no thread") {
  const std::string limits = "ulimit -s 200000; ulimit -v 100000; ";
  CHECK(shell(limits + "nqueens --threads 8 8 14").out == "92\n365596\n");
  CHECK(contains(shell(limits + "nqueens --threads 8 15").err, "cannot start a thread"));
}
