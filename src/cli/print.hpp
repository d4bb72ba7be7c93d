#pragma once

#include <cerrno>
#include <cstdio>
#include <string>
#include <system_error>

namespace nqueens::cli {

// Writes to stdout at once, or throws std::system_error.
inline void print(const std::string& text) {
  if (std::fputs(text.c_str(), stdout) < 0 || std::fflush(stdout) != 0) {
#ifdef _WIN32
    if (errno == EINVAL) errno = EPIPE;  // how Windows reports a closed pipe
#endif
    throw std::system_error(errno, std::generic_category(), "cannot write the output");
  }
}

}  // namespace nqueens::cli
