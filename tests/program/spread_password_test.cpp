// nqueens-spread with logins that hold a password. Each one starts with "sec" and ends with "ret".
#include <string>

#include "support/catch.hpp"
#include "support/hosts.hpp"

namespace {

// The stand-in takes $BIN off the PATH again, so that the hosts still find a `fake`.
Outcome with_sshpass(const std::string& script) {
  return with_hosts(R"(
    stand_in sshpass 'PATH=${PATH#*:}' '[ "$1" != -p ] || shift' 'shift' 'exec "$@"'
  )" + script);
}

void check_hides_password(const Outcome& outcome, const std::string& message) {
  CAPTURE(outcome.err);
  CHECK(contains(outcome.err, "nqueens-spread: " + message));
  CHECK_FALSE(contains(complaints(outcome), "sec"));
  CHECK_FALSE(contains(complaints(outcome), "ret"));
}

}  // namespace

TEST_CASE("logins with a password may be asked for it") {
  const auto [login, calls] = GENERATE(values<Example>({
      {"me:secret@alpha", " -T -o ConnectTimeout=20 -o ServerAliveInterval=20 -l me alpha"},
      {"sshpass -psecret ssh alpha", " alpha"},
  }));
  const Outcome outcome = with_sshpass("nqueens-spread 14 '" + login + "'; sort -u ssh_calls");
  CAPTURE(login, outcome.err);
  CHECK(outcome.out == "365596\n" + calls + '\n');
}

TEST_CASE("a host that fails is named without its password") {
  const auto [login, name] = GENERATE(values<Example>({
      {"me:secret@alpha", "me@alpha"},
      {"me:sec:ret@alpha:2222", "me@alpha:2222"},
      {"@lab/2/me:secret@alpha", "@lab/2/me@alpha"},
      {"sshpass -psecret ssh alpha", "alpha"},
      {"sshpass -p secret ssh me@alpha", "me@alpha"},
  }));
  const std::string not_using = "not using " + name;
  const auto [behaviour, message] = GENERATE_COPY(values<Example>({
      {"stand_in ssh 'echo Denied; exit 255'", not_using + ": Denied"},
      {"stand_in ssh 'echo nonsense'", not_using + ": its answer does not add up"},
      {R"(fake '[ -z "$part" ] || [ -e pauses ] || exit 1')", "alpha dropped out: "},
  }));
  CAPTURE(login, behaviour);
  check_hides_password(with_sshpass(behaviour + "; nqueens-spread 14 '" + login + "'"), message);
}

// Of the shells, only bash quotes a line that it cannot parse.
TEST_CASE("a login that cannot work is named without its password") {
  const auto [login, message] = GENERATE(values<Example>({
      {"me:sec,,ret@alpha",
       R"(cannot use "me@alpha" as a login: its host, user or password holds a comma)"},
      {"me:sec@ret@dead", "not using me@dead: "},
      {"SSHPASS=secret sshpass -e ssh alpha",
       "not using alpha: nqueens-spread: cannot run SSHPASS=...: "},
      {"sshpass -p sec(ret ssh alpha", "not using alpha: "},
  }));
  CAPTURE(login);
  check_hides_password(
      with_sshpass("PARALLEL_SHELL=$(command -v bash) nqueens-spread 14 '" + login + "'"), message);
}
