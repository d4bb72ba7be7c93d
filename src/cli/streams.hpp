// The standard streams.
#pragma once

#include <cerrno>
#include <cstdio>
#include <string>
#include <system_error>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace nqueens::cli {

// By descriptor, because Cygwin hides fileno() in strict C++.
enum class Stream { input = 0, errors = 2 };

inline bool is_terminal(Stream stream) { return isatty(static_cast<int>(stream)) != 0; }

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
