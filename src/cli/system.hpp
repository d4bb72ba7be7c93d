// What the standard library cannot ask of the system.
#pragma once

#include <cstddef>
#include <filesystem>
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

// Makes the file if need be. Returns false if another process holds its lock, which the system
// frees however that process ends. Where no lock can be had, nobody holds one.
bool lock_until_exit(const std::filesystem::path& file);

// Waits until a file or folder is on the disk. Returns false, with errno set, if it may not be.
bool sync_to_disk(const std::filesystem::path& path);

}  // namespace nqueens::cli
