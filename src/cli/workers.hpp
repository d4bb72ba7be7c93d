// Counts one part of a board on several threads.
#pragma once

#include <cstdint>
#include <functional>

#include "jobs.hpp"

namespace nqueens::cli {

// Receives the share of the work that is done, from 0 to 1.
using ProgressReport = std::function<void(double)>;

// Calls `report` on the calling thread a few times a second. If a thread cannot start or fails,
// this throws at once: a unit of a large board takes minutes, so the others are not waited for.
std::uint64_t count_part(int n, Part part, unsigned threads, const ProgressReport& report);

}  // namespace nqueens::cli
