// Writes to stdout, or throws std::system_error.
#pragma once

#include <cerrno>
#include <cstdio>
#include <string>
#include <system_error>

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

}  // namespace nqueens::cli
