// nqueens-spread refuses a password among its arguments, and takes one from SSHPASS or a file.
#include <string>

#include "support/catch.hpp"
#include "support/hosts.hpp"

namespace {

// The stand-in for sshpass takes one option. It logs the password, and every command line that `ps`
// shows meanwhile. It takes $BIN off the PATH again, so that the hosts still find a `fake`.
Outcome with_sshpass(const std::string& script) {
  return with_hosts(R"(
    stand_in sshpass 'PATH=${PATH#*:}' 'ps -A -ww -o args >>seen_by_ps' \
      'case $1 in -e) echo "$SSHPASS" ;; -f) shift; cat "$1" ;; esac >>passwords' \
      'shift; exec "$@"'
  )" + script);
}

}  // namespace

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
      with_sshpass(R"(spread() { nqueens-spread "$@"; }; )" + command + "; echo $?; ls");
  CAPTURE(command);
  CHECK(outcome.out == "2\nbin\n");
  CHECK(outcome.err ==
        "nqueens-spread: ps would show a password to all users: "
        "put it in the variable SSHPASS, and write USER:@HOST\n");
}

TEST_CASE("logins that only look as if they held a password count") {
  const std::string hosts = GENERATE(
      "alpha:22,me@beta", "alpha:22\nme@beta", ":,me@beta", "me:@alpha,you:@beta",
      "2001:db8::1,me@beta", "ssh -J you@jump:22 me@alpha", R"(ssh -J a,,b:22\,you@c me@alpha)",
      "ssh -J ssh://you@jump me@alpha", "ssh -o ControlPath=%h:%p@%r me@alpha", "C:/ssh me@alpha",
      "sshpass -f my-pass ssh -p 22 alpha");
  const Outcome outcome = with_sshpass(
      "mkdir C:; cp bin/ssh C:; : >my-pass; SSHPASS=x nqueens-spread 14 '" + hosts + "'");
  CAPTURE(hosts);
  CHECK(outcome.out == "365596\n");
  CHECK(complaints(outcome).empty());
}

// The password is put together by the shell, so that no other test's command line can hold it.
TEST_CASE("a password in SSHPASS or in a file reaches sshpass whole and never shows in ps") {
  const std::string login = GENERATE("me:@alpha", "sshpass -f file ssh alpha");
  const Outcome outcome = with_sshpass(R"(
    piece=hidden$$; export SSHPASS="$piece,$piece $piece;$piece@$piece"; echo "$SSHPASS" >file
    nqueens-spread 14 ')" + login + R"('
    uniq passwords | cmp - file; grep -o -m 1 deal.pl seen_by_ps; grep $piece seen_by_ps)");
  CAPTURE(login, outcome.err);
  CHECK(outcome.out == "365596\ndeal.pl\n");
  CHECK(complaints(outcome).empty());
}

TEST_CASE("ssh runs in batch mode unless the login takes a password") {
  const std::string timeouts = " -o ConnectTimeout=20 -o ServerAliveInterval=20";
  const auto [login, calls] = GENERATE_COPY(values<Example>({
      {"me@alpha", " -T -o BatchMode=yes" + timeouts + " -l me alpha"},
      {"me:@alpha", " -T" + timeouts + " -l me alpha"},
      {"sshpass -f /dev/null ssh alpha", " alpha"},
  }));
  const Outcome outcome =
      with_sshpass("SSHPASS=secret nqueens-spread 14 '" + login + "'; sort -u ssh_calls");
  CAPTURE(login, outcome.err);
  CHECK(outcome.out == "365596\n" + calls + '\n');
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
