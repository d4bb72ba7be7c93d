#pragma once
// On an even board, an extra line n stands in for line 0, so that one tally serves a set of even
// lines and its flip. ../README.md gives the reason.

#include "quarter.hpp"

namespace nqueens { namespace detail {

// The lines each way, with the extra one if the board has it.
constexpr int wrapped_side(int n) { return n | 1; }

// Mirrors a set of even lines about line n / 2. On an even board line 0 stays in place.
NQUEENS_COLD inline LineSet flipped(int n, LineSet even_lines) {
  const LineSet mirrored = reversed(even_lines, n / 2 + 1);
  const int width = quarter_width(n, Parity::even);
  return (mirrored | mirrored >> width) & first_lines(width);
}

// The sets whose placements a tally adds up under `lines`.
inline std::vector<LineSet> wrappings(int n, Parity parity, LineSet lines) {
  const bool holds_line_0 = parity == Parity::even && (lines & 1) != 0;
  if (n % 2 == 1 || !holds_line_0 || flipped(n, lines) == lines) return {lines};
  return {lines, (lines ^ 1) | LineSet{1} << n / 2};
}

// Gives the wrappings of sets[i] the rank i.
inline std::vector<RankedSet> ranked(int n, Parity parity, const std::vector<LineSet>& sets) {
  std::vector<RankedSet> result;
  for (std::size_t i = 0; i < sets.size(); ++i) {
    for (const LineSet set : wrappings(n, parity, sets[i])) {
      result.push_back({set, static_cast<std::uint16_t>(i)});
    }
  }
  return result;
}

}}  // namespace nqueens::detail
