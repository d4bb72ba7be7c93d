// The command line, through the real executable.
#include <nqueens/pass/supported.hpp>

#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <set>
#include <string>

#include "support/catch.hpp"
#include "support/naive.hpp"
#include "support/shell.hpp"

TEST_CASE("sizes on the command line are counted in order and in silence") {
  const auto [command, answer] = GENERATE(values<Example>({
      {"nqueens 8 12 1 2 8", "92\n14200\n1\n0\n92\n"},
      {"nqueens 16 --threads 3 15", "14772512\n2279184\n"},
      {"nqueens --threads=1 15", "2279184\n"},
      {"nqueens --threads 4096 15", "2279184\n"},
      {"nqueens --part 1000000000/1000000000 8", "0\n"},
      {"nqueens --unique 8 1 2 15", "12\n1\n0\n285053\n"},
      {"nqueens --part 1/1 15", "2279184\n"},
      {"echo $(( $(nqueens --part 1/2 15) + $(nqueens --part=2/2 --threads 5 15) ))", "2279184\n"},
  }));
  CAPTURE(command);
  const Outcome outcome = shell(command);
  CHECK(outcome.status == 0);
  CHECK(outcome.out == answer);
  CHECK(outcome.err.empty());
}

TEST_CASE("a count is printed before the next one starts") {
  const Outcome outcome = shell("mkfifo out; nqueens 8 24 >out & head -n 1 out; kill $!");
  CHECK(outcome.out == "92\n");
}

// Each command names 28, which would never finish if counting came first.
TEST_CASE("bad arguments get one line and exit 2 before any counting") {
  const auto [arguments, message] = GENERATE(values<Example>({
      {"28 0", "a board size must be a whole number from 1 to 28, not \"0\""},
      {"28 29", "not \"29\""},
      {"28 -8", "a board size must"},
      {"28 8x", "not \"8x\""},
      {"28 ''", "not \"\""},
      {"28 4294967304", "not \"4294967304\""},
      {"28 '8\n9'", R"(not "8\x0a9")"},
      {"28 --fast", "unknown option \"--fast\""},
      {"28 --help=me", "unknown option"},
      {"28 --threads", "--threads needs a value"},
      {"28 --threads 0", "the number of threads must be a whole number from 1 to 4096"},
      {"28 --threads 1 --threads=2", "--threads is given twice"},
      {"--threads 28", "no board size"},
      {"28 --part 3", "--part takes I/K"},
      {"28 --part 0/4", "I in --part I/K must be a whole number from 1 to 4"},
      {"28 --part 5/4", "I in --part"},
      {"28 --part 1/0", "K in --part"},
      {"28 --part 1/2/3", "K in --part"},
      {"--show", "--show takes one board size"},
      {"--show 28 8", "--show takes one board size"},
      {"--show 28 --part 1/2", "--part goes only with \"nqueens N...\" or --record"},
      {"--show 28 --threads 2", "--threads goes only with"},
      {"--list 28 8", "--list takes one board size"},
      {"--list 28 --unique", "--unique goes only with"},
      {"28 --unique --part 1/1", "--unique cannot be counted with --part"},
      {"28 --unique=yes", "unknown option"},
      {"28 --record", "--record needs --part"},
      {"--sum --threads 2", "--sum takes"},
      {"--sum --unique --part 1/2", "--part goes only with"},
      {"28 --threads 4097", "from 1 to 4096"},
      {"28 --part 1/1000000001", "from 1 to 1000000000"},
      {"28 --parts 4", "--parts goes only with --resume or --missing or --save"},
      {"--resume", "--resume takes one board size"},
      {"--resume 28 27", "--resume takes one board size"},
      {"--resume 28 --part 1/2", "--part goes only with"},
      {"--resume 28 --parts 0", "the number of parts must"},
      {"--resume --save 28", "--resume does not go with --save"},
      {"--missing 28 --unique", "--unique goes only with"},
      {"--save 28 --threads 2", "--threads goes only with"},
      {"28 --pass sse", "no pass \"sse\" here: on this CPU, this program has portable"},
      {"--version 28", "--version takes no other"},
  }));
  const Outcome outcome = shell("nqueens " + arguments);
  CAPTURE(arguments, outcome.err);
  CHECK(outcome.status == 2);
  CHECK(outcome.out.empty());
  CHECK(is_one_line(outcome.err));
  CHECK(contains(outcome.err, message));
}

TEST_CASE("help has examples and version names the pass") {
  const Outcome help = shell(GENERATE("nqueens --help", "nqueens -h", "nqueens --resume 8 --help"));
  CHECK(help.status == 0);
  CHECK(contains(help.out, "Examples:"));
  CHECK(std::count(help.out.begin(), help.out.end(), '\n') < 24);
  for (const char* option : {"--resume", "--parts", "--missing", "--save"})
    CHECK(contains(help.out, option));
  CHECK(shell("nqueens --help | awk 'length > 80'").out.empty());
  const std::string pass = nqueens::detail::fastest_pass().name();
  CHECK(contains(shell("nqueens --version").out, " (" + pass + " pass)\n"));
}

TEST_CASE("each pass can be named in any letter case and gives the same share") {
  for (const nqueens::detail::Pass* pass : nqueens::detail::supported_passes()) {
    for (const char* letters : {"a-z A-Z", "A-Z a-z"}) {
      const std::string name = pass->name();
      const Outcome outcome =
          shell("nqueens --record --part 2/3 16 --pass $(echo " + name + " | tr " + letters + ")");
      CHECK(contains(outcome.out, " pass " + name + " share 5865450 "));
    }
  }
}

TEST_CASE("a pass that this CPU lacks is a usage error") {
  std::set<std::string> lacking = {"AVX2", "AVX512", "NEON"};
  for (const auto* pass : nqueens::detail::supported_passes()) lacking.erase(pass->name());
  REQUIRE_FALSE(lacking.empty());
  for (const std::string& name : lacking) {
    const Outcome outcome = shell("nqueens 8 --pass " + name);
    CHECK(outcome.status == 2);
    CHECK(outcome.out.empty());
    CHECK(is_one_line(outcome.err));
    CHECK(contains(outcome.err, "no pass \"" + name + "\" here"));
  }
}

TEST_CASE("list gives the naive search's columns in its order") {
  const int n = GENERATE(1, 3, 4, 10);
  std::string lines;
  naive::for_each_solution(n, [&](const naive::Queens& queens) {
    for (const naive::Queen queen : queens) lines += std::to_string(queen.column + 1) + ' ';
    lines.back() = '\n';
  });
  const Outcome outcome = shell("nqueens --list " + std::to_string(n));
  CHECK(outcome.status == 0);
  CHECK(outcome.out == lines);
  CHECK(outcome.err.empty());
}

TEST_CASE("show draws the naive search's boards in its order") {
  const int n = GENERATE(1, 2, 4, 5, 8);
  std::string boards;
  naive::for_each_solution(n, [&](const naive::Queens& queens) {
    if (!boards.empty()) boards += '\n';
    for (const naive::Queen queen : queens) {
      for (int column = 0; column < n; ++column) {
        boards += column == queen.column ? 'Q' : '.';
        boards += column == n - 1 ? '\n' : ' ';
      }
    }
  });
  const Outcome outcome = shell("nqueens --show " + std::to_string(n));
  CHECK(outcome.status == 0);
  CHECK(outcome.out == boards);
}

TEST_CASE("show and list stream and end quietly when their reader leaves") {
  const std::string sigpipe = GENERATE("trap - PIPE", "trap '' PIPE");
  const Outcome outcome =
      shell(sigpipe + "; nqueens --show 20 | head -n 2; nqueens --list 20 | head -n 1");
  CHECK(outcome.out ==
        "Q . . . . . . . . . . . . . . . . . . .\n"
        ". . Q . . . . . . . . . . . . . . . . .\n"
        "1 3 5 2 4 13 15 12 18 20 17 9 16 19 8 10 7 14 6 11\n");
  CHECK(outcome.err.empty());
}

#ifdef __linux__
TEST_CASE("show and list write many solutions at a time") {
  const std::string option = GENERATE("--show", "--list");
  const Outcome outcome =
      shell("nqueens " + option + " 12 >out; sed -n 's/syscw: //p' /proc/$$/io >&2; cat out");
  CHECK(occurrences(outcome.out, "\n") >= 14200);
  CHECK(std::stoi(outcome.err) < 14200 / 4);
}

// This kind of socket keeps each write apart, however late it is read.
TEST_CASE("the first solution does not wait for a full buffer") {
  int ends[2] = {};
  REQUIRE(socketpair(AF_UNIX, SOCK_SEQPACKET, 0, ends) == 0);
  const int output = dup2(ends[0], 9);  // sh takes only one digit
  shell("nqueens --list 6 >&9");
  std::string first_write(4096, ' ');
  first_write.resize(recv(ends[1], first_write.data(), first_write.size(), MSG_DONTWAIT));
  CHECK(first_write == "2 4 6 1 3 5\n");
  for (const int descriptor : {ends[0], ends[1], output}) close(descriptor);
}
#endif
