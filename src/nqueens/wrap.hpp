// On an even board, an extra line n stands in for line 0, so that one tally serves a set of even
// lines and its flip. README.md gives the reason.
#pragma once

#include "quarter.hpp"

namespace nqueens { namespace detail {

// The board's size with the extra line, if it has one.
inline int wrapped_size(int n) { return n | 1; }

// Mirrors a set of even lines about line n / 2. On an even board line 0 stays in place.
inline LineSet flipped(int n, LineSet even_lines) {
  const LineSet mirrored = reversed(even_lines, n / 2 + 1);
  const int width = line_count(n, even);
  return (mirrored | mirrored >> width) & first_lines(width);
}

// The sets whose placements a tally adds up under `lines`.
inline std::vector<LineSet> wrappings(int n, LineSet lines) {
  if (n % 2 == 1 || (lines & 1) == 0 || flipped(n, lines) == lines) return {lines};
  return {lines, (lines ^ 1) | LineSet{1} << n / 2};
}

// Maps every set of lines to the position in `sets` that it is tallied under, or to -1.
// Odd lines may be ranked too: they never hold the extra line, so their wrappings go unused.
inline std::vector<std::int16_t> ranks(int n, const std::vector<LineSet>& sets) {
  std::vector<std::int16_t> rank(std::size_t{2} << n / 2, -1);
  for (std::size_t i = 0; i < sets.size(); ++i) {
    for (const LineSet set : wrappings(n, sets[i])) rank[set] = static_cast<std::int16_t>(i);
  }
  return rank;
}

}}  // namespace nqueens::detail
