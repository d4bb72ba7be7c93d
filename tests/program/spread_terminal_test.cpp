// nqueens-spread on a terminal, which util-linux's `script` gives it.
#include <string>

#include "support/catch.hpp"
#include "support/hosts.hpp"

TEST_CASE("spreading shows only saved parts as done") {
  const Outcome outcome = with_hosts(R"(
    fake '[ "$part" != 2/2 ] || exit 0'; script -qec 'nqueens-spread 14 2 alpha' /dev/null)");
  CHECK(contains(outcome.out, "N = 14: 0.00% done"));
  CHECK(contains(outcome.out, "N = 14: 50.00% done"));
  CHECK_FALSE(contains(outcome.out, "100.00%"));
  CHECK(contains(outcome.out, "\r\x1b[Knqueens-spread: alpha dropped out"));
}

// The host ends its part in the pause, and would get the next. On Linux the script's ps fails, as
// BusyBox's does.
TEST_CASE("Ctrl-Z pauses the dealing and fg goes on to the total") {
  const std::string prefix = GENERATE("", "nohup");
  const Outcome outcome = with_hosts(pause_watch + "export prefix=" + prefix + R"sh(
    fake '[ "$part" != 2/4 ] || { echo $PARALLEL_PID >parallel_pid; wait_for_file paused; }'
    [ $(uname) != Linux ] || stand_in ps 'exit 1'
    echo 'set -m; $prefix nqueens-spread 14 4 alpha >total 2>log; read -r _; fg; touch ended' >session
    type_keys() {
      wait_for_file parallel_pid; printf '\032'; wait_for_pause
      touch paused; command -p sleep 2; xargs <calls >dealt
      echo; wait_for_file ended
    }
    type_keys | env --default-signal=TSTP script -qec 'sh session' /dev/null >&2
    cat dealt total; xargs <calls)sh");
  CAPTURE(prefix, outcome.err);
  CHECK(outcome.out == "1/4 2/4\n365596\n1/4 2/4 3/4 4/4\n");
}

TEST_CASE("a login without a password is in batch mode also if the count starts on a terminal") {
  const Outcome outcome = with_hosts(R"(
    script -qec 'nqueens-spread 14 alpha >total' /dev/null >&2
    cat total; cut -d ' ' -f 4 ssh_calls | uniq)");
  CHECK(outcome.out == "365596\nBatchMode=yes\n");
}

// The spy is Perl, since a shell may unblock signals as it starts.
TEST_CASE("parallel and ssh have no terminal and no blocked signal") {
  const Outcome outcome = with_hosts(R"sh(
    echo 'use POSIX;
      sigprocmask(SIG_BLOCK, POSIX::SigSet->new, my $mask = POSIX::SigSet->new);
      my @found = grep { $mask->ismember($_) } 1 .. 31;
      push @found, "terminal" if -t STDIN || open my $terminal, "<", "/dev/tty";
      open my $log, ">>", "seen"; syswrite $log, shift() . " [@found]\n";
      exec @ARGV' >spy
    fake_parallel 'exec perl spy parallel "$REAL_PARALLEL" "$@"'
    export PARALLEL_SSH='perl spy ssh ssh'
    script -qec 'perl spy user nqueens-spread 14 alpha >total' /dev/null >&2
    cat total; sort -u seen)sh");
  CAPTURE(outcome.err);
  CHECK(outcome.out == "365596\nparallel []\nssh []\nuser [terminal]\n");
}
