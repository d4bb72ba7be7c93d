// The two things that the command line counts.
#pragma once

#include <cstdint>

#include "parts.hpp"
#include "workers.hpp"

namespace nqueens::cli {

// How to count. No result depends on it.
struct Means {
  const detail::Pass& pass;
  unsigned threads;
  ProgressReport report;
};

// The part's share of the solutions.
std::uint64_t count_part(int n, Part part, const Means& means);

// The solutions up to rotation and reflection.
std::uint64_t count_unique(int n, const Means& means);

}  // namespace nqueens::cli
