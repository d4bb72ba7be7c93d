// Runs the real executable as a user would, through a POSIX shell.
#pragma once

#include <filesystem>
#include <string>
#include <utility>

// A row in a table of cases: what is tried, and what is expected.
using Example = std::pair<std::string, std::string>;

struct Outcome {
  int status;
  std::string out;
  std::string err;
};

// Runs `command` in a fresh directory, with `input` on stdin, the built nqueens first on PATH,
// and $SOURCE, $BUILD and $BIN naming the directories of the project, its build and that program.
// The command may call the functions of prelude.sh.
Outcome shell(const std::string& command, const std::string& input = "");

// The same, but a read past `input` fails where it would have found the end.
Outcome shell_with_broken_input(const std::string& command, const std::string& input);

std::string read_file(const std::filesystem::path& path);

inline bool contains(const std::string& text, const std::string& part) {
  return text.find(part) != std::string::npos;
}

inline std::size_t occurrences(const std::string& text, const std::string& part) {
  std::size_t found = 0;
  for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++found;
  return found;
}

inline bool is_one_line(const std::string& text) {
  return !text.empty() && text.find('\n') == text.size() - 1;
}
