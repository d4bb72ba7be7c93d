// Cuts a count into parts for machines, and a part into pieces for threads.
#pragma once

#include <cstdint>
#include <vector>

#include "nqueens/work.hpp"

namespace nqueens::cli {

// Part `index` of `parts`, from 1.
struct Part {
  std::uint32_t index = 1;
  std::uint32_t parts = 1;
};

constexpr int max_parts = 1'000'000'000;

using Ranges = std::vector<detail::Range>;

// Only integers decide, so every machine draws the same borders.
Ranges ranges_of_part(int n, Part part);

// The same units, dearest piece first, cut so that `threads` finish together if that costs little.
Ranges balance(const Ranges& ranges, unsigned threads);

}  // namespace nqueens::cli
