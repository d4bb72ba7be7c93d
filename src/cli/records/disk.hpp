// Locks and writes files on the disks that people have: local, shared, or watched by a virus
// scanner. Each function throws std::system_error.
#pragma once

#include <filesystem>
#include <string>

namespace nqueens::cli {

enum class Lock { taken, busy, unsupported };

// Makes the file if need be. The system frees the lock however the process ends.
Lock lock_until_exit(const std::filesystem::path& file);

// Replaces whatever has that name, and waits until the text is on the disk.
void write_new_file(const std::filesystem::path& file, const std::string& text);

void rename_file(const std::filesystem::path& from, const std::filesystem::path& to);
void remove_file(const std::filesystem::path& file);

}  // namespace nqueens::cli
