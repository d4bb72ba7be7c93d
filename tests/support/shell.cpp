#include "shell.hpp"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>
#include <fstream>
#include <iterator>
#include <stdexcept>

std::string read_file(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

Outcome shell(const std::string& command, const std::string& input) {
  const auto home =
      std::filesystem::temp_directory_path() / ("nqueens-test-" + std::to_string(getpid()));
  std::filesystem::create_directories(home / "work");
  std::ofstream(home / "in", std::ios::binary) << input;
  std::ofstream(home / "script") << ". \"$SOURCE/tests/support/prelude.sh\"\n" << command;
  // In the environment, a path needs no quoting, whatever characters it holds.
  setenv("SOURCE", NQUEENS_SOURCE_DIR, 1);
  setenv("BUILD", NQUEENS_BINARY_DIR, 1);
  setenv("BIN", NQUEENS_PROGRAM_DIR, 1);
  setenv("WORK", (home / "work").c_str(), 1);
  const int status = std::system(R"(cd "$WORK" && sh ../script <../in >../out 2>../err)");
  Outcome outcome{WIFEXITED(status) ? WEXITSTATUS(status) : -1, read_file(home / "out"),
                  read_file(home / "err")};
  std::filesystem::remove_all(home);
  return outcome;
}

// A read from an empty pipe that must not wait is an error.
Outcome shell_with_broken_input(const std::string& command, const std::string& input) {
  int ends[2] = {};
  if (pipe(ends) != 0 || write(ends[1], input.data(), input.size()) < 0)
    throw std::runtime_error("cannot fill a pipe");
  fcntl(ends[0], F_SETFL, O_NONBLOCK);
  const int reader = dup2(ends[0], 9);  // sh takes only one digit
  Outcome outcome = shell("exec <&9\n" + command);
  for (const int descriptor : {ends[0], ends[1], reader}) close(descriptor);
  return outcome;
}
