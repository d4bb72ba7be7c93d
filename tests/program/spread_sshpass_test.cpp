// Logins with a password, through the real sshpass. The host `locked` asks for it on a terminal.
#include <string>

#include "support/catch.hpp"
#include "support/hosts.hpp"

namespace {

// The password is in SSHPASS and in the file `password`. The shell puts it together from $piece, so
// that no other test's command line can hold it.
Outcome with_password(const std::string& script) {
  return with_hosts(R"(
    piece=hidden$$; export SSHPASS="$piece,$piece $piece;$piece@$piece"; echo "$SSHPASS" >password
  )" + script);
}

}  // namespace

TEST_CASE("a password in SSHPASS or in a file reaches the host whole and never shows in ps") {
  const std::string hosts =
      GENERATE("me:@locked", "me:@locked,you:@locked", "sshpass -f password ssh -p 22 locked",
               "sshpass -f my-pass ssh locked");
  const Outcome outcome = with_password(R"(
    fake '[ -z "$HOST" ] || ps -A -ww -o args >>seen_by_ps'; cp password my-pass
    nqueens-spread 14 ')" + hosts + R"('
    grep -o -m 1 deal.pl seen_by_ps; grep $piece seen_by_ps)");
  CAPTURE(hosts, outcome.err);
  CHECK(outcome.out == "365596\ndeal.pl\n");
  CHECK(complaints(outcome).empty());
}

// The stand-in has any release behave as 1.10 does.
TEST_CASE("a password reaches the host if sshpass takes SSHPASS out of the environment") {
  const Outcome outcome = with_password(R"sh(
    export REAL_SSHPASS="$(command -v sshpass)"
    stand_in sshpass 'option=$1; shift' 'exec "$REAL_SSHPASS" $option env -u SSHPASS "$@"'
    nqueens-spread 14 me:@locked)sh");
  CAPTURE(outcome.err);
  CHECK(outcome.out == "365596\n");
}

TEST_CASE("a host is left out if its password is wrong or its login takes none") {
  const Outcome outcome = with_password("SSHPASS=wrong nqueens-spread 14 me:@locked,locked,:");
  CHECK(outcome.out == "365596\n");
  CHECK(complaints(outcome) ==
        "nqueens-spread: not using me:@locked: Permission denied (password).\n"
        "nqueens-spread: not using locked: Permission denied (password).\n");
}

TEST_CASE("ssh runs in batch mode unless its own login takes a password") {
  const std::string timeouts = " -o ConnectTimeout=20 -o ServerAliveInterval=20";
  const Outcome outcome = with_password(
      "nqueens-spread 14 'me@alpha,me:@locked,sshpass -f password ssh locked'; sort -u ssh_calls");
  CAPTURE(outcome.err);
  CHECK(outcome.out == "365596\n -T -o BatchMode=yes" + timeouts + " -l me alpha\n" + " -T" +
                           timeouts + " -l me locked\n locked\n");
}

// The script adds no option to such a login, so the example must bring its own.
TEST_CASE("the manual's login with a password file counts and has a keep-alive") {
  const Outcome outcome = with_password(R"sh(
    login=$(grep -o 'sshpass -f .*alpha' "$SOURCE/src/cli/README.md"); cp password PASSWORD_FILE
    nqueens-spread 14 "${login%alpha}locked"; sort -u ssh_calls)sh");
  CAPTURE(outcome.err);
  CHECK(outcome.out == "365596\n -o ServerAliveInterval=20 locked\n");
}
