// Runs the real executable as a user would, through a POSIX shell.
#pragma once

#include <filesystem>
#include <string>

struct Outcome {
  int status;
  std::string out;
  std::string err;
};

// Runs `command` in a fresh directory, with `input` on stdin, the built nqueens first on PATH,
// and $SOURCE, $BUILD and $BIN naming the directories of the project, its build and that program.
Outcome shell(const std::string& command, const std::string& input = "");

std::string read_file(const std::filesystem::path& path);

inline bool contains(const std::string& text, const std::string& part) {
  return text.find(part) != std::string::npos;
}

inline bool is_one_line(const std::string& text) {
  return !text.empty() && text.find('\n') == text.size() - 1;
}
