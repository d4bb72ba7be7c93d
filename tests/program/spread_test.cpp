// nqueens-spread, with stand-ins for ssh and for a failing nqueens.
#include <string>

#include "support/catch.hpp"
#include "support/shell.hpp"

namespace {

// `fake BODY` puts a stand-in in front of nqueens. It logs each part that is counted to `calls`,
// and runs BODY before the real program. The stand-in for ssh runs its command on this machine,
// unless the host is `dead`. Like sshd, it sets SHELL, which parallel needs on a host.
Outcome with_hosts(const std::string& script) {
  return shell(R"(
    export HOME="$PWD" BIN PATH="$PWD/bin:$PATH:$BUILD"
    unset SHELL
    mkdir bin
    fake() {
      printf '#!/bin/sh\n%s\n%s\n%s\n' '[ -z "$PARALLEL_SEQ" ] || [ $1 != --record ] || echo $3 >>calls' \
        "$1" 'exec "$BIN/nqueens" "$@"' >bin/nqueens
      chmod +x bin/nqueens
    }
    printf '#!/bin/sh\n%s\n' 'for word; do shift; case $word in dead) exit 255 ;; --) SHELL=/bin/sh exec sh -c "$*" ;; esac; done' >bin/ssh
    chmod +x bin/ssh
  )" + script);
}

}  // namespace

TEST_CASE("spreading moves parts from a dead host to the living") {
  const std::string hosts = GENERATE("dead,:", "alive,dead");
  const Outcome outcome = with_hosts("nqueens-spread 14 12 " + hosts);
  CAPTURE(hosts, outcome.err);
  CHECK(outcome.status == 0);
  CHECK(outcome.out == "365596\n");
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
    nqueens --record --part 8/9 13 >8; sed s/share/shore/ 9 >x; cat x >>9; rm x
    cd ..; fake ''
    nqueens-spread 14 9 : && nqueens --sum records-*/*
    sort calls | xargs)");
  CAPTURE(outcome.err);
  CHECK(outcome.out == "365596\n365596\n365596\n1/9 2/9 4/9 5/9 6/9 8/9 9/9\n");
}

TEST_CASE("spreading takes no part from a host with another version") {
  const Outcome outcome = with_hosts(R"sh(
    fake '[ -z "$PARALLEL_SEQ" ] || [ $1 != --version ] || exec echo "nqueens 0.1 (AVX2 pass)"'
    nqueens-spread 14 2 : || echo refused)sh");
  CHECK(outcome.out == "refused\n");
  CHECK(contains(outcome.err, "check that the hosts have perl and nqueens"));
}

TEST_CASE("spreading makes no folder for bad arguments") {
  const std::string arguments =
      GENERATE("14 0 :", "14 many :", "14 3", "29 1 :", "14 3 ''", "-h- 3 :", "--unique 3 :");
  const Outcome outcome = with_hosts("nqueens-spread " + arguments + "; echo $?; ls");
  CAPTURE(arguments, outcome.err);
  CHECK(outcome.out == "2\nbin\n");
  CHECK(is_one_line(outcome.err));
}

TEST_CASE("spreading names a missing program and makes no folder") {
  const Outcome outcome = with_hosts(R"sh(
    cp "$BUILD/nqueens-spread" "$(command -v dirname)" "$(command -v grep)" bin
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
