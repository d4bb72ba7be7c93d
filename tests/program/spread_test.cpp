// nqueens-spread, with stand-ins for ssh and for a failing nqueens.
#include <algorithm>
#include <string>

#include "support/catch.hpp"
#include "support/shell.hpp"

namespace {

// `fake BODY` puts a stand-in in front of nqueens. It logs each part that is counted to `calls`,
// and runs BODY before the real program. fake-ssh stands in for ssh.
Outcome with_hosts(const std::string& script) {
  return shell(R"(
    export HOME="$PWD" BIN PATH="$PWD/bin:$PATH:$BUILD"
    unset SHELL PARALLEL_SSH
    mkdir bin
    cp "$SOURCE/tests/program/fake-ssh" bin/ssh
    fake() {
      printf '#!/bin/sh\n%s\n%s\n%s\n' '[ -z "$PARALLEL_SEQ" ] || [ $1 != --record ] || echo $3 >>calls' \
        "$1" 'exec "$BIN/nqueens" "$@"' >bin/nqueens
      chmod +x bin/nqueens
    }
  )" + script);
}

}  // namespace

TEST_CASE("spreading names each bad host with its cause and goes on with the rest") {
  const std::string good = GENERATE(":", "alive");
  const Outcome outcome = with_hosts(R"sh(
    fake '[ "$HOST $1" != "older --version" ] || exec echo "nqueens 0.1 (AVX2 pass)"'
    nqueens-spread 14 4 dead,bare,older,mute,)sh" +
                                     good);
  CAPTURE(good, outcome.err);
  CHECK(outcome.status == 0);
  CHECK(outcome.out == "365596\n");
  CHECK(std::count(outcome.err.begin(), outcome.err.end(), '\n') == 4);
  for (const char* cause : {"dead: ssh: Connection refused", "bare: ", "not found",
                            "older: it has nqueens 0.1,", "mute: ssh: Connection timed out"}) {
    CHECK(contains(outcome.err, cause));
  }
}

TEST_CASE("spreading stops if no host can count") {
  const Outcome outcome = with_hosts("nqueens-spread 14 2 dead,bare");
  CHECK(outcome.status == 1);
  CHECK(outcome.out.empty());
  CHECK(contains(outcome.err, "nqueens-spread: no host can count\n"));
}

TEST_CASE("spreading moves a part away from a host that falls silent") {
  const Outcome outcome = with_hosts("nqueens-spread 14 4 fading,:; grep -c fading ssh_calls");
  CAPTURE(outcome.err);
  CHECK(outcome.out.rfind("365596\n", 0) == 0);
  CHECK(outcome.out != "365596\n1\n");  // it was given a part
}

TEST_CASE("spreading lets the user's ssh settings stand") {
  const Outcome outcome = with_hosts(R"(
    echo connecttimeout 99 >ssh_settings
    PARALLEL_SSH='ssh -p 2222' nqueens-spread 14 1 alive; sed 's/ -- .*//' ssh_calls | sort -u)");
  CHECK(outcome.out == "365596\n-p 2222 -o ServerAliveInterval=20 alive\n");
}

TEST_CASE("spreading loses no record to parallel's settings or to a login's noise") {
  const std::string command =
      GENERATE("PARALLEL=--tag nqueens-spread 14 3",
               "PARALLEL='--files --halt now,done=1' nqueens-spread 14 3",
               "mkdir .parallel; echo --tag --dry-run >.parallel/config; nqueens-spread 14 3",
               "nqueens-spread 14 3 noisy");
  const Outcome outcome = with_hosts("fake ''; " + command + "; sort calls | xargs");
  CAPTURE(command, outcome.err);
  CHECK(outcome.out == "365596\n1/3 2/3 3/3\n");
}

TEST_CASE("spreading resumes a half-finished folder of 1.2.0") {
  const Outcome outcome = with_hosts(R"(
    mkdir records-1.2.0-18-4
    for i in 1 3; do sed -n ${i}p "$SOURCE/tests/program/records-1.2.0.txt" >records-1.2.0-18-4/$i; done
    fake ''; nqueens-spread 18 4 :; cat calls; ls -d records-*)");
  CAPTURE(outcome.err);
  CHECK(outcome.out == "666090624\n2/4\n4/4\nrecords-1.2.0-18-4\n");
}

TEST_CASE("killing the script stops its count and keeps the finished parts") {
  const std::string signal = GENERATE("TERM", "HUP");
  const Outcome outcome = with_hosts(R"sh(
    mkfifo busy
    fake '[ "$3" != 3/4 ] || exec sh -c "echo started; sleep 60; echo survived" >busy'
    nqueens-spread 14 4 & script=$!
    { read -r _; until [ -s records-*/2 ]; do sleep 0.1; done; kill -)sh" +
                                     signal + R"sh( $script; cat; } <busy
    wait $script || echo stopped
    fake ''; rm calls; nqueens-spread 14 4; cat calls)sh");
  CAPTURE(signal, outcome.err);
  CHECK(outcome.out == "stopped\n365596\n3/4\n4/4\n");
}

TEST_CASE("spreading finds the nqueens beside it through a symlink and with CDPATH set") {
  const Outcome outcome = with_hosts(R"(
    mkdir -p real decoy/real
    cp "$BUILD/nqueens-spread" "$BIN/nqueens" real
    ln -s ../real/nqueens-spread bin/link
    export PATH="${PATH#*"$BIN":}" CDPATH=$PWD/decoy; PATH=${PATH%":$BUILD"}
    bin/link 13; real/nqueens-spread 14)");
  CAPTURE(outcome.err);
  CHECK(outcome.out == "73712\n365596\n");
}

// A rerun finds its folder only while these stay the same.
TEST_CASE("spreading chooses the parts from the size alone") {
  const Outcome outcome = with_hosts(R"(
    fake '[ -z "$PARALLEL_SEQ" ] || exit 1'
    for n in 20 21 22 23 24 25 26 27 28; do nqueens-spread $n; done
    ls -d records-* | cut -d- -f3- | xargs)");
  CHECK(outcome.out == "20-1 21-10 22-10 23-30 24-50 25-300 26-300 27-1000 28-1000\n");
}

TEST_CASE("spreading withholds the total after a failure and redoes only that part") {
  const Outcome outcome = with_hosts(R"(
    fake '[ "$3" != 3/5 ] || { echo 7; exit 1; }'
    nqueens-spread 14 5 : || echo failed
    fake ''; rm calls
    nqueens-spread 14 5 : && nqueens-spread +14 05 :
    cat calls)");
  CAPTURE(outcome.err);
  CHECK(outcome.out == "failed\n365596\n365596\n3/5\n");
  CHECK(contains(outcome.err, "missing parts: 3\n"));
}

TEST_CASE("spreading redoes the parts whose files are missing or damaged or foreign") {
  const Outcome outcome = with_hosts(R"(
    nqueens-spread 14 9 :
    cd records-*
    rm 1; echo 12345 >2; cp 3 4; sed 's/share /share 1/' 5 >x; mv x 5; cut -c -50 6 >x; mv x 6
    nqueens --record --part 8/9 13 >8
    cd ..; fake ''
    nqueens-spread 14 9 : && nqueens --sum records-*
    sort calls | xargs)");
  CAPTURE(outcome.err);
  CHECK(outcome.out == "365596\n365596\n365596\n1/9 2/9 4/9 5/9 6/9 8/9\n");
}

TEST_CASE("spreading takes no part from a host whose release changes during the count") {
  const Outcome outcome = with_hosts(R"sh(
    fake '[ ! -e calls ] || [ $1 != --version ] || exec echo "nqueens 0.1 (AVX2 pass)"'
    nqueens-spread 14 2 || cat calls)sh");
  CHECK(outcome.out == "1/2\n");
  CHECK(contains(outcome.err, "missing parts: 2\n"));
}

TEST_CASE("spreading takes parts from a host of 1.2.0 but does not let it add them up") {
  const Outcome outcome = with_hosts(R"sh(
    fake '[ "$HOST $1" != "older --version" ] || exec echo "nqueens 1.2.0 (AVX2 pass)"'
    nqueens-spread 14 2 older; HOST=older nqueens-spread 14 2)sh");
  CHECK(outcome.out == "365596\n");
  CHECK(is_one_line(outcome.err));
  CHECK(contains(outcome.err, "bin/nqueens is not release"));
}

TEST_CASE("spreading makes no folder for bad arguments") {
  const std::string arguments = GENERATE("14 0 :", "14 many :", "", "14 3 : 4", "29 1 :", "14 3 ''",
                                         "-h- 3 :", "--unique 3 :");
  const Outcome outcome = with_hosts("nqueens-spread " + arguments + "; echo $?; ls");
  CAPTURE(arguments, outcome.err);
  CHECK(outcome.out == "2\nbin\n");
  CHECK(is_one_line(outcome.err));
}

TEST_CASE("spreading names a missing program and makes no folder") {
  const Outcome outcome = with_hosts(R"sh(
    cp "$BUILD/nqueens-spread" "$(command -v dirname)" "$(command -v grep)" "$(command -v readlink)" bin
    PATH=$PWD/bin bin/nqueens-spread 14 3 :
    cp "$BIN/nqueens" bin
    PATH=$PWD/bin bin/nqueens-spread 14 3 :
    ls)sh");
  CHECK(outcome.out == "bin\n");
  CHECK(outcome.err ==
        "nqueens-spread: nqueens is not on the PATH\n"
        "nqueens-spread: GNU parallel is not on the PATH\n");
}

#ifdef __linux__
TEST_CASE("spreading shows progress on a terminal alone") {
  CHECK(contains(with_hosts("script -qec 'nqueens-spread 14 3 :' /dev/null").out, "100%"));
  CHECK_FALSE(contains(with_hosts("nqueens-spread 14 3 :").err, "100%"));
}
#endif
