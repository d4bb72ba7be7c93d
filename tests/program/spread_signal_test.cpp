// Pausing and ending nqueens-spread. with_hosts() waits until its temporary folder is gone.
#include <string>

#include "support/catch.hpp"
#include "support/hosts.hpp"

namespace {

// A job that runs $stay_busy writes a line to `busy` and holds it open, so `cat` ends only when the
// job does. `start_job` starts the script as an interactive shell would, and sets $script.
const std::string busy_job = R"sh(
  mkfifo busy
  stay_busy='{ echo $PARALLEL_PID >parallel_pid
               exec perl -le "\$| = 1; print; sleep 60; print q(survived)" >busy; }'
  fake '[ -z "$part" ] || '"$stay_busy"
  ulimit -c 0
  start_job() {
    perl -e '$SIG{$_} = "DEFAULT" for qw(INT QUIT HUP); setpgrp; exec @ARGV' nqueens-spread 14 alpha &
    script=$!
  }
)sh";

}  // namespace

TEST_CASE("killing the script ends its jobs and keeps the finished parts") {
  const auto [signal, host] =
      GENERATE(values<Example>({{"TERM", "alpha"}, {"HUP", "1/:"}, {"KILL", "1/:"}}));
  const Outcome outcome = with_hosts(busy_job + "signal=" + signal + " host=" + host + R"sh(
    fake '[ "$part" != 3/4 ] || '"$stay_busy"
    nqueens-spread 14 4 $host & script=$!
    { read -r _; wait_for_file records-1.2.0-14-4/2; kill -$signal $script; cat; } <busy
    wait $script || echo stopped
    fake ''; rm calls; nqueens-spread 14 4 $host; cat calls)sh");
  CAPTURE(signal, outcome.err);
  CHECK(outcome.out == "stopped\n365596\n3/4\n4/4\n");
}

// In its first moments, GNU parallel ignores a TERM.
TEST_CASE("killing the script ends a parallel that ignores the first signal") {
  const Outcome outcome = with_hosts(R"sh(
    mkfifo busy
    stand_in parallel '[ $2 != --minversion ] || exit 0' 'exec perl bin/deaf.pl >busy'
    echo '$SIG{TERM} = sub { $SIG{TERM} = "DEFAULT" };
          $| = 1; print "\n"; sleep 60; sleep 60; print "survived"' >bin/deaf.pl
    nqueens-spread 14 alpha & script=$!
    { read -r _; kill $script; cat; } <busy; wait_for_clean_up; wait $script; kill -l $?)sh");
  CHECK(outcome.out == "TERM\n");
  CHECK_FALSE(contains(outcome.err, "not using"));
}

TEST_CASE("a signal to the whole process group leaves no job and no temporary folder") {
  const std::string signal = GENERATE("INT", "QUIT", "HUP", "TERM", "KILL");
  const Outcome outcome = with_hosts(busy_job + "signal=" + signal + R"sh(
    start_job; { read -r _; kill -$signal -$script; cat; } <busy; wait $script; kill -l $?)sh");
  CHECK(outcome.out == signal + '\n');
}

// A shell sends CONT after a signal for a stopped job.
TEST_CASE("ending a paused count leaves no job and no temporary folder") {
  const std::string signal = GENERATE("HUP", "KILL");
  const Outcome outcome = with_hosts(pause_watch + busy_job + "signal=" + signal + R"sh(
    start_job
    { read -r _; kill -STOP -$script; wait_for_pause
      kill -$signal -$script; kill -CONT -$script; cat; } <busy
    wait $script; kill -l $?)sh");
  CHECK(outcome.out == signal + '\n');
}

TEST_CASE("killing the dealer alone ends the jobs and the count even in a pause") {
  const std::string pause = GENERATE("", "kill -STOP $script; wait_for_pause");
  const Outcome outcome = with_hosts(pause_watch + busy_job + "pause='" + pause + R"sh('
    fake '[ $1 != --missing ] || echo $PPID >dealer
          [ -z "$part" ] || '"$stay_busy"
    start_job; { read -r _; eval "$pause"; kill $(cat dealer); cat; } <busy
    kill -CONT $script; wait $script; echo $?)sh");
  CHECK(outcome.out == "1\n");
  CHECK(contains(outcome.err, "missing parts: 1\n"));
}

// A script's background job ignores Ctrl-C as well. While the second copy waits for the lock, it
// may deal a part. So it gets a dead host, which adds nothing to `calls`.
TEST_CASE("a second copy stops and the first survives a hangup under nohup") {
  const Outcome outcome = with_hosts(R"sh(
    fake '[ -z "$part" ] || wait_for_file go'
    perl -e 'setpgrp; exec @ARGV' nohup nqueens-spread 14 3 alpha & first=$!
    wait_for_file calls
    nqueens-spread 14 3 dead || nqueens --resume --parts 3 14 || echo refused
    kill -HUP -$first; kill -INT -$first; touch go; wait; xargs <calls)sh");
  CHECK(outcome.out == "refused\n365596\n1/3 2/3 3/3\n");
  CHECK(occurrences(outcome.err, "another copy") == 2);
}
