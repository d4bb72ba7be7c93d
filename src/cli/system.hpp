// What the standard library cannot tell about the machine.
#pragma once

#include <cstddef>

namespace nqueens::cli {

// The CPUs that this process may use, which taskset or Slurm may have narrowed. At least 1.
unsigned allowed_cpus();

// By descriptor, because Cygwin hides fileno() in strict C++.
enum class Stream { input = 0, errors = 2 };

bool is_terminal(Stream stream);

// The columns of the terminal on stderr, or 80 if it does not say.
std::size_t terminal_width();

}  // namespace nqueens::cli
