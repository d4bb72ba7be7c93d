// nqueens-spread refuses a password among its arguments, and nothing that only looks like one.
#include <string>

#include "support/catch.hpp"
#include "support/hosts.hpp"

TEST_CASE("a password among the arguments is refused at once and is not repeated") {
  const std::string command = GENERATE(
      // Where parallel would read it.
      "spread 14 me:secret@alpha", "spread 14 4 alpha,:secret@beta:22", "spread 14 me:12,,34@alpha",
      "spread 14 @lab/2/me:secret@alpha", "spread 14 me:sec,,ret@alpha", "spread 14 me:@ret@alpha",
      "spread 14 'ssh -C me:/secret@alpha'", "spread 14 -,me:secret@alpha",
      // In another word, or cut in two.
      "spread 14 'me:secret@alpha me:secret@beta'", "spread 14 'me:sec/ret@alpha beta'",
      "spread 14 'ssh -J you:secret@jump alpha'", "spread 14 'alpha, me:sec,ret@beta'",
      "spread 14 'me:1sec ret@alpha'", "spread 14 me:sec ret@alpha",
      // In the place of a number.
      "spread 14 me:secret@alpha beta", "spread 14 me:secret@alpha :", "spread me:secret@alpha 14",
      "spread 'sshpass -p secret ssh alpha'", "spread 'SSHPASS=secret ssh alpha' 14",
      // In a command.
      "spread 14 'sshpass -p sec;ret ssh alpha'", "spread 14 'alpha,2/sshpass -psecret ssh beta'",
      R"(spread 14 '"/my tools/sshpass" -v -P "Pass word" -vp secret ssh alpha')",
      R"(spread 14 "sshpass -P 'Pass word' '-psecret' ssh alpha")",
      R"(spread 14 'ssh -o "ProxyCommand sshpass -p secret ssh -W %h:%p jump" alpha')",
      "spread 14 'SSHPASS=secret sshpass -e ssh alpha'",
      "export PARALLEL_SSH='sshpass -p secret ssh'; spread 14 alpha");
  const Outcome outcome =
      with_hosts(R"(spread() { nqueens-spread "$@"; }; )" + command + "; echo $?; ls");
  CAPTURE(command);
  CHECK(outcome.out == "2\nbin\n");
  CHECK(outcome.err ==
        "nqueens-spread: ps would show a password to all users: "
        "put it in the variable SSHPASS, and write USER:@HOST\n");
}

TEST_CASE("logins that only look as if they held a password count") {
  const std::string hosts = GENERATE(
      "alpha:22,me@beta", "alpha:22\nme@beta", ":,me@beta", "2001:db8::1,me@beta",
      "ssh -J you@jump:22 me@alpha", R"(ssh -J a,,b:22\,you@c me@alpha)",
      "ssh -J ssh://you@jump me@alpha", "ssh -o ControlPath=%h:%p@%r me@alpha", "C:/ssh me@alpha");
  const Outcome outcome = with_hosts("mkdir C:; cp bin/ssh C:; nqueens-spread 14 '" + hosts + "'");
  CAPTURE(hosts);
  CHECK(outcome.out == "365596\n");
  CHECK(complaints(outcome).empty());
}

TEST_CASE("a message names a login by its last word") {
  const auto [behaviour, message] = GENERATE(values<Example>({
      {"stand_in ssh 'echo Denied; exit 255'", "not using alpha: Denied"},
      {"stand_in ssh 'echo nonsense'", "not using alpha: its answer does not add up"},
      {R"(fake '[ -z "$part" ] || [ -e pauses ] || exit 1')", "alpha dropped out: "},
  }));
  const Outcome outcome = with_hosts(behaviour + "; nqueens-spread 14 'ssh -i key alpha'");
  CAPTURE(behaviour, outcome.err);
  CHECK(contains(outcome.err, "nqueens-spread: " + message));
}
