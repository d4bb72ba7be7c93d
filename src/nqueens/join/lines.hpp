#pragma once
// Sets of rows or columns as bit masks.

#include <bitset>
#include <cstdint>
#include <vector>

namespace nqueens { namespace detail {

// Bit i stands for line i.
using LineSet = std::uint32_t;

inline LineSet first_lines(int how_many) { return (LineSet{1} << how_many) - 1; }

inline int size_of(LineSet lines) { return static_cast<int>(std::bitset<32>(lines).count()); }

inline LineSet reversed(LineSet lines, int width) {
  LineSet result = 0;
  for (int i = 0; i < width; ++i) result = result << 1 | (lines >> i & 1);
  return result;
}

inline std::vector<LineSet> sets_of_size(int width, int size) {
  std::vector<LineSet> sets;
  for (LineSet set = 0; set <= first_lines(width); ++set) {
    if (size_of(set) == size) sets.push_back(set);
  }
  return sets;
}

}}  // namespace nqueens::detail
