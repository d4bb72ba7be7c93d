// Sets of rows or columns as bit masks, and the largest board.
#pragma once

#include <bitset>
#include <cstdint>
#include <vector>

namespace nqueens {

// The count for 29 queens does not fit 64 bits.
constexpr int max_board_size = 28;

namespace detail {

// Bit i stands for line i.
using LineSet = std::uint32_t;

inline LineSet first_lines(int count) { return (LineSet{1} << count) - 1; }

inline LineSet lowest_bit(LineSet lines) { return lines & (0U - lines); }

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

}  // namespace detail
}  // namespace nqueens
