// Sets of rows or columns as bit masks.
#pragma once

#include <bitset>
#include <cstdint>
#include <vector>

#include "limits.hpp"

namespace nqueens { namespace detail {

// Bit i stands for line i.
using LineSet = std::uint32_t;

inline LineSet first_lines(int count) { return (LineSet{1} << count) - 1; }

// The number of the lowest line in a set that is not empty.
inline int lowest_line(LineSet lines) {
#ifdef __GNUC__
  return __builtin_ctz(lines);
#else
  return (lines & 1) != 0 ? 0 : 1 + lowest_line(lines >> 1);
#endif
}

inline LineSet reversed(LineSet lines, int width) {
  LineSet result = 0;
  for (int i = 0; i < width; ++i) result = result << 1 | (lines >> i & 1);
  return result;
}

inline std::vector<LineSet> sets_of_size(int width, int size) {
  std::vector<LineSet> sets;
  for (LineSet set = 0; set <= first_lines(width); ++set) {
    if (static_cast<int>(std::bitset<32>(set).count()) == size) sets.push_back(set);
  }
  return sets;
}

}}  // namespace nqueens::detail
