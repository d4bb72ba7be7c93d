// Adds up the results of jobs on several threads.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

namespace nqueens::cli {

using Listener = std::function<void(double)>;

struct Job {
  double time;  // an estimate, in nanoseconds, of which `count` tells its listener as it goes
  std::function<std::uint64_t(const Listener&)> count;
};

// Receives the share of the work that is done, from 0 to 1.
using ProgressReport = std::function<void(double)>;

// Starts the jobs in order, and calls `report` on the calling thread a few times a second. If a
// thread cannot start or fails, this throws at once: the others may be busy for many seconds.
std::uint64_t sum_of_jobs(std::vector<Job> jobs, unsigned threads, const ProgressReport& report);

}  // namespace nqueens::cli
