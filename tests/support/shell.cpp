#include "shell.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>
#include <fstream>
#include <iterator>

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
