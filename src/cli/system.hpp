// What the standard library cannot ask of the system about its CPUs and the terminal.
#pragma once

#include <cstddef>
#include <string>

namespace nqueens::cli {

// The CPUs that this process may use, which taskset, Slurm or a container may have narrowed. At
// least 1. A cgroup v2 quota is looked for in the /proc and /sys below `root`.
unsigned allowed_cpus(const std::string& root = "");

// By descriptor, because Cygwin hides fileno() in strict C++.
enum class Stream { input = 0, errors = 2 };

bool is_terminal(Stream stream);

// The columns of the terminal on stderr, or 80 if it does not say.
std::size_t terminal_width();

}  // namespace nqueens::cli
