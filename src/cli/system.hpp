// What the standard library cannot tell about the machine.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

namespace nqueens::cli {

// The CPUs that this process may use, which taskset, Slurm or a container may have narrowed. At
// least 1.
unsigned allowed_cpus();

// The least cgroup v2 quota, in CPUs rounded up, of the group that the file `membership` names and
// of those above it. The groups are folders in `mount`.
std::optional<unsigned> cpu_quota(const std::string& membership, const std::string& mount);

// By descriptor, because Cygwin hides fileno() in strict C++.
enum class Stream { input = 0, errors = 2 };

bool is_terminal(Stream stream);

// The columns of the terminal on stderr, or 80 if it does not say.
std::size_t terminal_width();

}  // namespace nqueens::cli
