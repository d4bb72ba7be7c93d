// Writes to stdout, or throws std::system_error, and to the user on stderr.
#pragma once

#include <cerrno>
#include <cstdio>
#include <string>
#include <system_error>

#include "system.hpp"

namespace nqueens::cli {

inline void require_written(bool is_written) {
  if (is_written) return;
#ifdef _WIN32
  if (errno == EINVAL) errno = EPIPE;  // how Windows reports a closed pipe
#endif
  throw std::system_error(errno, std::generic_category(), "cannot write the output");
}

// The text may wait in a buffer until flush().
inline void write(const std::string& text) {
  require_written(std::fputs(text.c_str(), stdout) >= 0);
}
inline void flush() { require_written(std::fflush(stdout) == 0); }

inline void print(const std::string& text) {
  write(text);
  flush();
}

inline void tell(const std::string& message) {
  std::fprintf(stderr, "nqueens: %s\n", message.c_str());
}

// For someone who types the input. The keys that end it complete the sentence.
inline void prompt(const char* sentence) {
#ifdef _WIN32
  const char* const keys = "Ctrl-Z and Enter";
#else
  const char* const keys = "Ctrl-D";
#endif
  if (is_terminal(Stream::input)) std::fprintf(stderr, "%s %s.\n", sentence, keys);
}

}  // namespace nqueens::cli
