// The script that users saved from the README of 1.1.0, with this machine as the only host.
#include <string>

#include "support/catch.hpp"
#include "support/shell.hpp"

namespace {

// `fake BODY` puts a stand-in in front of nqueens. It logs each part to `calls` and runs BODY
// before the real program.
Outcome with_script(const std::string& script) {
  return shell(R"(
    cp "$SOURCE/tests/program/spread-1.1.0.sh" spread.sh
    export HOME="$PWD" BIN PATH="$PWD/bin:$PATH"
    mkdir bin
    fake() {
      printf '#!/bin/sh\n%s\n%s\n%s\n' "[ \$1 != --part ] || echo \$2 >>calls" "$1" \
        'exec "$BIN/nqueens" "$@"' >bin/nqueens
      chmod +x bin/nqueens
    }
  )" + script);
}

}  // namespace

TEST_CASE("the saved script withholds the total after a failure and redoes only that part") {
  const Outcome outcome = with_script(R"(
    fake '[ "$2" != 3/5 ] || { echo 7; exit 1; }'
    sh spread.sh 14 5 : || echo failed
    fake ''; rm calls
    sh spread.sh 14 5 : && sh spread.sh 14 5 :
    cat calls)");
  CAPTURE(outcome.err);
  CHECK(outcome.out == "failed\n365596\n365596\n3/5\n");
}

TEST_CASE("the saved script gives no total for a missing or doubled or cut share") {
  const std::string damage =
      GENERATE("rm $file", "cat $file $file >two; mv two $file", "printf 1 >$file");
  const Outcome outcome = with_script("sh spread.sh 14 3 :; file=$(echo parts-*/2); " + damage +
                                      "; sh spread.sh 14 3 : || echo refused");
  CAPTURE(damage, outcome.err);
  CHECK(outcome.out == "365596\nrefused\n");
  CHECK(contains(outcome.err, "part 2"));
}

TEST_CASE("the saved script adds beyond the 53 bits of a double") {
  const Outcome outcome = with_script(R"(
    fake '[ $1 != --part ] || exec echo 854756384168907943'
    sh spread.sh 28 3 :)");
  CAPTURE(outcome.err);
  CHECK(outcome.out == "2564269152506723829\n");
}

TEST_CASE("the saved script refuses a host with another version") {
  const Outcome outcome = with_script(R"sh(
    fake '[ -z "$PARALLEL_SEQ" ] || [ $1 != --version ] || exec echo "nqueens 0.1 (AVX2 pass)"'
    sh spread.sh 14 3 : || echo refused)sh");
  CHECK(outcome.out == "refused\n");
  CHECK(contains(outcome.err, "version"));
}

TEST_CASE("the saved script gives no total for bad arguments") {
  const std::string arguments = GENERATE("14 0 :", "14 many :", "14 3", "29 1 :");
  const Outcome outcome = with_script("sh spread.sh " + arguments);
  CHECK(outcome.status == 1);
  CHECK(outcome.out.empty());
}

// The shares and the log are those that the releases wrote. Their shares are today's, so a new name
// is all that a folder needs.
TEST_CASE("the saved script finishes a renamed folder of an earlier release") {
  const std::string version = GENERATE("1.1.0", "1.2.0", "1.3.0");
  const Outcome outcome = with_script("version=" + version + R"sh(
    old=parts-$version-17-4
    mkdir $old; echo 15941104 >$old/1; echo 27882742 >$old/3
    printf 'Seq\tHost\tStarttime\tJobRuntime\tSend\tReceive\tExitval\tSignal\tCommand\n' >$old/log
    for i in 1 3; do
      printf '%s\t:\t1798231064.354\t     0.083\t0\t9\t0\t0\t%s\n' $i \
        "nqueens --version | grep -qF ' $version ' && nqueens --part $i/4 17" >>$old/log
    done
    mv $old "parts-$(nqueens --version | cut -d' ' -f2)-17-4"
    fake ''; sh spread.sh 17 4 :; cat calls)sh");
  CAPTURE(outcome.err);
  CHECK(outcome.out == "95815104\n2/4\n4/4\n");
}
