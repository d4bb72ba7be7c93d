// nqueens-spread, with stand-ins for ssh, for sleep and for a failing nqueens.
#include <string>

#include "support/catch.hpp"
#include "support/hosts.hpp"

TEST_CASE("spreading names each bad host with its cause and goes on with the rest") {
  const Outcome outcome = with_hosts(R"sh(
    fake 'case $HOST in
      newer) exec cat bin/foreign ;;
      older) echo "nqueens: unknown option \"--record\"" >&2; exit 2 ;; esac'
    nqueens-spread 14 4 dead,bare,newer,older,mute,stranger,chatty,behind_jump,alive)sh");
  CAPTURE(outcome.err);
  CHECK(outcome.status == 0);
  CHECK(outcome.out == "365596\n");
  CHECK(occurrences(complaints(outcome), "\n") == 8);
  for (const char* cause :
       {"dead: ssh: Connection refused", "bare: ", "not found",
        "newer: its answer does not add up with ours: nqueens 9.9 ",
        "older: nqueens: unknown option \"--record\"", "mute: ssh: Connection timed out",
        "stranger: Host key verification failed.\n", "chatty: three last words\n",
        "behind_jump: Permission denied. kex: Connection closed Closed\n"}) {
    CHECK(contains(outcome.err, cause));
  }
}

// The stand-in shortens the wait.
TEST_CASE("a host has 120 seconds to answer at the start") {
  const Outcome outcome = with_hosts(R"sh(
    fake_parallel 'for word; do shift; [ "$word" != 120 ] || word=1; set -- "$@" "$word"; done'
    nqueens-spread 14 frozen)sh");
  CHECK(contains(outcome.err, "not using frozen: "));
  CHECK(contains(outcome.err, "timed out"));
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
  CHECK(with_hosts("nqueens-spread 14 shell_only; cat calls").out == "365596\n1/1\n");
}

TEST_CASE("spreading removes its own temporary folder and nothing else") {
  const Outcome outcome = with_hosts(R"(
    export mine=~/AZaz09_.+-; mkdir $mine; : >$mine/precious
    fake '[ -z "$part" ] || ls $mine | cut -c -14 >seen'
    TMPDIR=$mine NQUEENS_SPREAD_HOME=x NQUEENS_LOCAL=x nqueens-spread 14 alpha; cat seen; ls $mine)");
  CHECK(outcome.out == "365596\nnqueens-spread\nprecious\nprecious\n");
}

// In such a folder, GNU parallel 20231122 refuses to start, and 20251122 warns.
TEST_CASE("spreading works in silence in a folder and a TMPDIR with any name") {
  const std::string fuss = GENERATE("", R"(case $TMPDIR in *Bob*) exit 255; esac)",
                                    R"([ "$PARALLEL" = --unsafe ] || echo Warning >&2)");
  const Outcome outcome = with_hosts("fake_parallel '" + fuss + R"sh('
    mkdir "[BOJ] Bob's C++ & 바탕 화면 (2)"; cd ./*Bob*; TMPDIR=$PWD nqueens-spread 14 4 alpha,:)sh");
  CHECK(outcome.out == "365596\n");
  CHECK(complaints(outcome).empty());
}

TEST_CASE("spreading passes over a TMPDIR whose full path is not plain") {
  const std::string name = GENERATE("a b", "März");
  const Outcome outcome = with_hosts("mkdir ~/'" + name + R"sh('
    fake_parallel 'echo ${TMPDIR%/*} >>~/seen'
    cd ~/[aM]*; TMPDIR=. nqueens-spread 14 alpha; uniq ~/seen)sh");
  CHECK(outcome.out == "365596\n/tmp\n");
}

TEST_CASE("spreading is silent about a locale that is not installed") {
  const Outcome outcome = with_hosts("unset LC_ALL; LANG=xx_YY.UTF-8 nqueens-spread 14 2 alpha,:");
  CHECK(outcome.out == "365596\n");
  CHECK(complaints(outcome).empty());
}

TEST_CASE("a parallel that does not start is quoted and no host is blamed") {
  const Outcome outcome = with_hosts(R"(
    stand_in parallel 'echo "Cannot locate IPC/Open3.pm" >&2; exit 2'; nqueens-spread 14 alpha)");
  CHECK(outcome.status == 1);
  CHECK(contains(outcome.err, "is not GNU parallel, or fails: Cannot locate IPC/Open3.pm\n"));
  CHECK_FALSE(contains(outcome.err, "alpha"));
}

TEST_CASE("an old GNU parallel is not refused") {
  const Outcome outcome = with_hosts(R"(
    fake_parallel '[ $2 != --minversion ] || [ $3 -le 20191122 ] || exit'; nqueens-spread 14 alpha)");
  CHECK(outcome.out == "365596\n");
}

// A script that collects the parts first never starts. Some callers ignore SIGPIPE.
TEST_CASE("spreading takes the missing parts as it needs them and leaves the rest in silence") {
  const Outcome outcome = with_hosts(R"(
    trap '' PIPE; mkfifo errors; cat errors >&2 &
    nqueens-spread 14 999999999 alpha 2>errors &
    wait_for_file records-1.2.0-14-999999999/2; kill $!; wait; echo started)");
  CHECK(outcome.out == "started\n");
  CHECK_FALSE(contains(outcome.err, "cannot write"));
}

TEST_CASE("spreading names each of two hosts that drop out") {
  const Outcome outcome = with_hosts(R"sh(
    fake '[ -n "$part" ] || touch outage.$HOST'
    on_pause 'wait_until "[ \$(wc -l <pauses) -ge 2 ]"; rm -f outage.*'
    long="ssh -i keys/$(printf %0300d 0)"  # as no file name can be
    nqueens-spread 14 4 "$long alpha,$long beta"; head -n 2 pauses)sh");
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
    cat calls; grep dead ssh_calls)");
  CAPTURE(outcome.err);
  CHECK(outcome.out == "20\n365596\n365596\n2/3\n");
  CHECK(contains(outcome.err, "missing parts: 2\n"));
}

TEST_CASE("logins reach ssh as parallel documents them and the user's settings stand") {
  const auto [command, calls] = GENERATE(values<Example>({
      {"PARALLEL_SSH='ssh -J a,b' nqueens-spread 14 alpha", " -J a,b alpha"},
      {"nqueens-spread 14 ' \n alpha \n alpha'", " alpha"},
      {"nqueens-spread 14 ' ssh -J a,,b alpha ,'", " -J a,b alpha"},
      {R"(nqueens-spread 14 '@group/2/./bin/ssh -J a\,b alpha')", " -J a,b alpha"},
      {"nqueens-spread 14 @group/2/me@alpha:2222", " -p 2222 -l me alpha"},
      {"mkdir ~/.parallel; echo alpha >~/.parallel/sshloginfile; nqueens-spread 14 ..", " alpha"},
  }));
  const Outcome outcome =
      with_hosts("echo connecttimeout 99 >ssh_settings; " + command + "; sort -u ssh_calls");
  CAPTURE(command, outcome.err);
  CHECK(outcome.out == "365596\n -T -o BatchMode=yes -o ServerAliveInterval=20" + calls + '\n');
  CHECK(complaints(outcome).empty());
}

TEST_CASE("a login with another program than ssh gets none of its options") {
  const Outcome outcome = with_hosts(R"(
    cp bin/ssh bin/enter; nqueens-spread 14 'enter alpha,nowhere beta'; sort -u ssh_calls)");
  CHECK(outcome.out == "365596\n alpha\n");
  CHECK(contains(outcome.err, "cannot run nowhere: "));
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
    PARALLEL='--files --misspelt' POSIXLY_CORRECT=1 nqueens-spread 14 3 noisy; xargs <calls)");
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

TEST_CASE("a job does not start if its connection closed while it logged in") {
  const Outcome outcome = with_hosts(R"(
    fake '[ -z "$HOST" ] || echo $HOST >>started'
    nqueens-spread 14 hung_up,alpha; uniq started)");
  CHECK(outcome.out == "365596\nalpha\n");
}

TEST_CASE("an attempt says so if it cannot hand a record to the saver or note a pause") {
  const Outcome outcome = with_hosts(R"sh(
    attempt() { perl -I "$BUILD/nqueens-spread.d" "$BUILD/nqueens-spread.d/attempt.pl" "$@"; }
    mkfifo out; exec 3<>out 4>out 3<&-
    attempt ssh alpha -- nqueens --record --part 1/2 8 >&4; echo $?
    TMPDIR=gone attempt ssh dead -- nqueens)sh");
  CHECK(outcome.out == "1\n");
  CHECK(contains(outcome.err, "nqueens-spread: not saved; keep this record: nqueens "));
  CHECK(contains(outcome.err, "nqueens-spread: cannot write gone/pause-"));
}

TEST_CASE("a listing of the parts that is killed is not taken for a finished count") {
  const Outcome outcome = with_hosts(R"(
    fake '[ $1 != --missing ] || kill -KILL $$'; nqueens-spread 14 alpha; echo $?; ls)");
  CHECK(outcome.out == "1\nbin\n");
}

TEST_CASE("spreading stops its hosts as soon as a record cannot be saved") {
  const Outcome outcome = with_hosts(R"sh(
    fake 'case $part in 2/9) wait_for_file records-1.2.0-14-9/1; mkdir -p records-1.2.0-14-9/.draft/x ;;
                        3/9) exec perl -e "sleep 60" ;; esac'
    nqueens-spread 14 9 alpha; echo $?; wait_for_clean_up; grep 4/9 calls)sh");
  CHECK(outcome.out == "1\n");
  CHECK(contains(outcome.err, " N 14 part 2/9 "));
}

TEST_CASE("spreading has help and by default counts on this machine") {
  const Outcome outcome = with_hosts(R"(
    nqueens-spread -h | head -n 1; nqueens-spread --help | grep -c NQUEENS_REMOTE; nqueens-spread 8)");
  CHECK(outcome.out == "usage: nqueens-spread N [PARTS] [HOSTS]\n1\n92\n");
}

TEST_CASE("spreading makes no folder for bad arguments") {
  const auto [arguments, message] = GENERATE(values<Example>({
      {"14 0 :", "number of parts"},
      {"14 1,000", "number of parts"},
      {"14 '+1 000'", "number of parts"},
      {"14 -3", "number of parts"},
      {"14 many alpha", "number of parts"},
      {"", "usage"},
      {"14 3 : 4", "usage"},
      {"14 3 ''", "usage"},
      {"29 1 :", "board size"},
      {"-h- 3 :", "unknown option"},
      {"--unique 3 :", "one board size"},
      {"14 3 alpha,@group", "cannot use \"@group\" as a login: it names no host"},
      {"14 3 @group/", "cannot use \"@group/\""},
      {"14 3 -", "cannot use \"-\" as a login: parallel would read"},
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
