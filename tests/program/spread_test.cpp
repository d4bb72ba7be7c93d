// nqueens-spread, with stand-ins for ssh, for sleep and for a failing nqueens.
#include <string>
#include <utility>

#include "support/catch.hpp"
#include "support/hosts.hpp"

using Example = std::pair<std::string, std::string>;

TEST_CASE("spreading names each bad host with its cause and goes on with the rest") {
  const Outcome outcome = with_hosts(R"sh(
    fake 'case $HOST in
      newer) exec cat bin/foreign ;;
      older) echo "nqueens: unknown option \"--record\"" >&2; exit 2 ;; esac'
    nqueens-spread 14 4 dead,bare,newer,older,mute,stranger,alive)sh");
  CAPTURE(outcome.err);
  CHECK(outcome.status == 0);
  CHECK(outcome.out == "365596\n");
  CHECK(occurrences(complaints(outcome), "\n") == 6);
  for (const char* cause :
       {"dead: ssh: Connection refused", "bare: ", "not found",
        "newer: its answer does not add up with ours: nqueens 9.9 ",
        "older: nqueens: unknown option \"--record\"", "mute: ssh: Connection timed out",
        "stranger: Host key verification failed.\n"}) {
    CHECK(contains(outcome.err, cause));
  }
}

TEST_CASE("spreading stops if no host can count") {
  const Outcome outcome = with_hosts("nqueens-spread 14 2 dead,bare");
  CHECK(outcome.status == 1);
  CHECK(outcome.out.empty());
  CHECK(contains(outcome.err, "nqueens-spread: no host can count\n"));
}

TEST_CASE("spreading names a host once when it drops out and moves its part") {
  const Outcome outcome = with_hosts(R"(
    fake '[ "$HOST" != fading ] || touch outage.fading; [ -z "$part" ] || wait_for_file pauses'
    nqueens-spread 14 4 fading,:)");
  CHECK(outcome.out == "365596\n");
  CHECK(complaints(outcome) == "nqueens-spread: fading dropped out: Broken pipe\n");
}

TEST_CASE("a host that succeeds with no record is named and its part goes to another") {
  const Outcome outcome = with_hosts(R"(
    fake 'case $HOST:$part in *:) ;; hollow:*) exit 0 ;; *) wait_for_file pauses ;; esac'
    nqueens-spread 14 4 hollow,alpha)");
  CHECK(outcome.out == "365596\n");
  CHECK(complaints(outcome) == "nqueens-spread: hollow dropped out: it gave no answer\n");
}

TEST_CASE("a host with a RemoteCommand in the user's settings can count") {
  CHECK(with_hosts("nqueens-spread 14 shell_only").out == "365596\n");
}

TEST_CASE("spreading removes its own temporary folder and nothing else") {
  const Outcome outcome = with_hosts(R"(
    mkdir ~/mine; : >~/mine/precious
    fake '[ -z "$part" ] || ls ~/mine | cut -c -14 >seen'
    TMPDIR=~/mine NQUEENS_SPREAD_HOME=x NQUEENS_LOCAL=x nqueens-spread 14 alpha; cat seen; ls ~/mine)");
  CHECK(outcome.out == "365596\nnqueens-spread\nprecious\nprecious\n");
}

// In such a folder, GNU parallel 20231122 refuses to start, and 20251122 warns.
TEST_CASE("spreading works in silence in a folder and a TMPDIR with any name") {
  const std::string fuss = GENERATE("", R"(case $TMPDIR in *Bob*) exit 255; esac)",
                                    R"([ "$PARALLEL" = --unsafe ] || echo Warning >&2)");
  const Outcome outcome = with_hosts("fuss='" + fuss + R"sh('
    export PARALLEL_PATH="$(command -v parallel)"; stand_in parallel "$fuss" 'exec "$PARALLEL_PATH" "$@"'
    mkdir "[BOJ] Bob's C++ & 바탕 화면 (2)"; cd ./*Bob*; TMPDIR=$PWD nqueens-spread 14 4 alpha,:)sh");
  CHECK(outcome.out == "365596\n");
  CHECK(complaints(outcome).empty());
}

// The stand-in lists the parts for ever, so a script that collects them first never starts.
TEST_CASE("spreading takes the missing parts as it needs them") {
  const Outcome outcome = with_hosts(R"(
    fake '[ $1 != --missing ] || exec perl -le "\$| = 1; print qq(\$_/999999999) and select undef, undef, undef, 0.01 for 1..999999999"'
    nqueens-spread 14 999999999 alpha &
    wait_for_file records-1.2.0-14-999999999/2; kill $!; echo started)");
  CHECK(outcome.out == "started\n");
}

TEST_CASE("spreading names each of two hosts that drop out") {
  const Outcome outcome = with_hosts(R"sh(
    fake '[ -n "$part" ] || touch outage.$HOST'
    on_pause 'wait_until "[ \$(wc -l <pauses) -ge 2 ]"; rm -f outage.*'
    nqueens-spread 14 4 alpha,beta; head -n 2 pauses)sh");
  CHECK(outcome.out == "365596\n2\n2\n");
  CHECK(contains(outcome.err, "alpha dropped out"));
  CHECK(contains(outcome.err, "beta dropped out"));
}

TEST_CASE("spreading waits out each outage with pauses that grow") {
  const Outcome outcome = with_hosts(R"sh(
    fake 'case $part in [12]/3) touch outage.alpha; esac'
    on_pause 'case $(wc -l <pauses) in *[78]) rm outage.alpha; esac'
    nqueens-spread 14 3 alpha; xargs <pauses)sh");
  CHECK(outcome.out == "365596\n2 4 8 16 32 60 60 2\n");
  CHECK(occurrences(complaints(outcome), "\n") == 2);
}

TEST_CASE("spreading gives up on a part after ten tries a host and then redoes only that part") {
  const Outcome outcome = with_hosts(R"(
    fake '[ "$part" != 2/3 ] || { echo 7; exit 1; }'
    nqueens-spread 14 3 alpha,beta || grep -c 2/3 calls
    fake ''; rm calls
    nqueens-spread 14 3 alpha && nqueens-spread +14 03 dead
    cat calls)");
  CAPTURE(outcome.err);
  CHECK(outcome.out == "20\n365596\n365596\n2/3\n");
  CHECK(contains(outcome.err, "missing parts: 2\n"));
}

TEST_CASE("logins reach ssh as parallel documents them and the user's settings stand") {
  const auto [command, calls] = GENERATE(values<Example>({
      {"PARALLEL_SSH='ssh -J a,b' nqueens-spread 14 alpha", " -J a,b alpha"},
      {"nqueens-spread 14 ' ssh -J a,,b alpha ,'", " -J a,b alpha"},
      {R"(nqueens-spread 14 '@group/2/./bin/ssh -J a\,b alpha')", " -J a,b alpha"},
      {"nqueens-spread 14 @group/2/me@alpha:2222", " -p 2222 -l me alpha"},
      {"mkdir ~/.parallel; echo alpha >~/.parallel/sshloginfile; nqueens-spread 14 ..", " alpha"},
  }));
  const Outcome outcome =
      with_hosts("echo connecttimeout 99 >ssh_settings; " + command + "; sort -u ssh_calls");
  CAPTURE(command, outcome.err);
  CHECK(outcome.out == "365596\n -T -o BatchMode=yes -o ServerAliveInterval=20" + calls + '\n');
}

TEST_CASE("logins with a password get no batch mode") {
  const Outcome outcome = with_hosts(R"(
    stand_in sshpass 'shift; exec "$@"'; nqueens-spread 14 me:secret@alpha; sort -u ssh_calls)");
  CHECK(outcome.out == "365596\n -T -o ConnectTimeout=20 -o ServerAliveInterval=20 -l me alpha\n");
}

TEST_CASE("the hosts' nqueens can be named and this machine keeps its own") {
  const Outcome outcome = with_hosts(R"(
    ln -s "$BIN/nqueens" ~/mine; echo serveraliveinterval 5 >ssh_settings
    NQUEENS_REMOTE='~/mine' nqueens-spread 14 2 bare; sort -u ssh_calls
    NQUEENS_REMOTE=nowhere nqueens-spread 14 3 1/:)");
  CHECK(outcome.out == "365596\n -T -o BatchMode=yes -o ConnectTimeout=20 bare\n365596\n");
  CHECK(complaints(outcome).empty());
}

TEST_CASE("spreading loses no record to the user's settings or to a login's noise") {
  const Outcome outcome = with_hosts(R"(
    mkdir ~/.parallel; echo --tag --dry-run >~/.parallel/config
    PARALLEL='--files --halt now,done=1' POSIXLY_CORRECT=1 nqueens-spread 14 3 noisy; xargs <calls)");
  CHECK(outcome.out == "365596\n1/3 2/3 3/3\n");
  CHECK(complaints(outcome).empty());
}

TEST_CASE("spreading resumes a half-finished folder of 1.2.0") {
  const Outcome outcome = with_hosts(R"(
    mkdir records-1.2.0-18-4
    for i in 1 3; do sed -n ${i}p "$SOURCE/tests/program/records-1.2.0.txt" >records-1.2.0-18-4/$i; done
    nqueens-spread 18 4 alpha; cat calls; ls -d records-*)");
  CAPTURE(outcome.err);
  CHECK(outcome.out == "666090624\n2/4\n4/4\nrecords-1.2.0-18-4\n");
}

TEST_CASE("spreading counts nothing while an audit disagrees") {
  const Outcome outcome = with_hosts(R"(
    mkdir records-1.2.0-1-2; nqueens --record --part 1/2 1 >records-1.2.0-1-2/1
    echo ')" + nqueens::cli::format_record({"1.3.0", 1, {1, 2}, "portable", 7}) +
                                     R"(' >records-1.2.0-1-2/audit
    nqueens-spread 1 2 alpha; echo $?; ls)");
  CHECK(outcome.out == "1\nbin\nrecords-1.2.0-1-2\n");
  CHECK(contains(outcome.err, "records-1.2.0-1-2/1, line 1 and records-1.2.0-1-2/audit, line 1"));
}

// The job holds `busy` open, so `cat` ends only when the job does.
TEST_CASE("killing the script ends its jobs and keeps the finished parts") {
  const auto [signal, host] =
      GENERATE(values<Example>({{"TERM", "alpha"}, {"HUP", "1/:"}, {"KILL", "1/:"}}));
  const Outcome outcome = with_hosts("signal=" + signal + " host=" + host + R"sh(
    mkfifo busy
    fake '[ "$part" != 3/4 ] || exec perl -le "\$| = 1; print; sleep 60; print q(survived)" >busy'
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
    { read -r _; kill $script; cat; } <busy)sh");
  CHECK(outcome.out.empty());
}

TEST_CASE("a signal to the whole process group leaves no job and no temporary folder") {
  const std::string signal = GENERATE("INT", "TERM");
  const Outcome outcome = with_hosts("signal=" + signal + R"sh(
    mkfifo busy
    fake '[ -z "$part" ] || exec perl -le "\$| = 1; print; sleep 60; print q(survived)" >busy'
    perl -e '$SIG{INT} = "DEFAULT"; setpgrp; exec @ARGV' nqueens-spread 14 alpha & script=$!
    { read -r _; kill -$signal -$script; cat; } <busy; wait $script; kill -l $?)sh");
  CHECK(outcome.out == signal + '\n');
}

TEST_CASE("a job does not start if its connection closed while it logged in") {
  const Outcome outcome = with_hosts(R"(
    fake '[ -z "$HOST" ] || echo $HOST >>started'
    nqueens-spread 14 hung_up,alpha; uniq started)");
  CHECK(outcome.out == "365596\nalpha\n");
}

// The stand-in for --save gives up as soon as the dealer has written anything.
TEST_CASE("no host is asked before the folder is locked and checked") {
  const Outcome outcome = with_hosts(R"sh(
    fake '[ $1 != --save ] || { head -c 1 >/dev/null; exit 1; }'
    nqueens-spread 14 alpha; echo $?; ls)sh");
  CHECK(outcome.out == "1\nbin\n");
}

TEST_CASE("a second copy stops and the first survives a hangup under nohup") {
  const Outcome outcome = with_hosts(R"sh(
    fake '[ -z "$part" ] || wait_for_file go'
    perl -e 'setpgrp; exec @ARGV' nohup nqueens-spread 14 3 alpha & first=$!
    wait_for_file calls
    nqueens-spread 14 3 alpha || nqueens --resume --parts 3 14 || echo refused
    kill -HUP -$first; touch go; wait; xargs <calls)sh");
  CHECK(outcome.out == "refused\n365596\n1/3 2/3 3/3\n");
  CHECK(contains(outcome.err, "another copy"));
}

TEST_CASE("spreading stops its hosts as soon as a record cannot be saved") {
  const Outcome outcome = with_hosts(R"sh(
    fake 'case $part in 2/9) wait_for_file records-1.2.0-14-9/1; mkdir -p records-1.2.0-14-9/.draft/x ;;
                        3/9) exec perl -e "sleep 60" ;; esac'
    nqueens-spread 14 9 alpha; echo $?; wait_for_clean_up; grep 4/9 calls)sh");
  CHECK(outcome.out == "1\n");
  CHECK(contains(outcome.err, " N 14 part 2/9 "));
}

TEST_CASE("spreading makes no folder for bad arguments") {
  const auto [arguments, message] = GENERATE(values<Example>({
      {"14 0 :", "number of parts"},
      {"14 1,000", "number of parts"},
      {"14 many alpha", "number of parts"},
      {"", "usage"},
      {"14 3 : 4", "usage"},
      {"14 3 ''", "usage"},
      {"29 1 :", "board size"},
      {"-h- 3 :", "unknown option"},
      {"--unique 3 :", "one board size"},
      {"14 3 alpha,@group", "cannot use \"@group\""},
      {"14 3 -", "cannot use \"-\""},
      {"14 3 alpha,,beta", "cannot use \"alpha,,beta\""},
  }));
  const Outcome outcome = with_hosts("nqueens-spread " + arguments + "; echo $?; ls");
  CAPTURE(arguments, outcome.err);
  CHECK(outcome.out == "2\nbin\n");
  CHECK(is_one_line(outcome.err));
  CHECK(contains(outcome.err, message));
}

TEST_CASE("spreading needs nqueens and only for other hosts GNU parallel") {
  const Outcome outcome = with_hosts(R"sh(
    rm bin/nqueens; cp "$BUILD/nqueens-spread" "$(command -v dirname)" "$(command -v readlink)" bin
    PATH=$PWD/bin bin/nqueens-spread 14 3 :
    cp "$BIN/nqueens" bin
    PATH=$PWD/bin bin/nqueens-spread 14 3 alpha
    bin/nqueens-spread 14 3 alpha
    ls; PATH=$PWD/bin bin/nqueens-spread 14 3 :)sh");
  CHECK(outcome.out == "bin\n365596\n");
  CHECK(outcome.err.rfind("nqueens-spread: nqueens is not on the PATH\n"
                          "nqueens-spread: GNU parallel is not on the PATH\n",
                          0) == 0);
  CHECK(
      contains(outcome.err, "/bin/nqueens-spread.d is missing: link to this script, do not copy"));
}

#ifdef __linux__
TEST_CASE("spreading shows only saved parts as done") {
  const Outcome outcome = with_hosts(R"(
    fake '[ "$part" != 2/2 ] || exit 0'; script -qec 'nqueens-spread 14 2 alpha' /dev/null)");
  CHECK(contains(outcome.out, "N = 14: 0.00% done"));
  CHECK(contains(outcome.out, "N = 14: 50.00% done"));
  CHECK_FALSE(contains(outcome.out, "100.00%"));
}
#endif
