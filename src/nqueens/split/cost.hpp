#pragma once
// Estimates what a band takes in time. No result depends on these figures, which are
// fitted to timings of the AVX2 pass for N = 18 to 28.

#include "../base/power.hpp"
#include "tally.hpp"
#include "tile.hpp"

namespace nqueens { namespace detail {

struct Cost {
  double set_up;  // nanoseconds
  double unit;    // nanoseconds for each set of odd rows
};

// The placements on one set of rows that hold one set of columns. Two queens in a quarter stand on
// one diagonal with a chance of about 3 / n.
NQUEENS_COLD inline double typical_placements(int n, int queens) {
  const double in_peace = (std::max)(0.5, 1 - 3.0 / n);
  double placements = 1;
  for (int i = 0; i < queens; ++i) placements *= (i + 1) * power(in_peace, i);
  return placements;
}

// One colour's tally. Skipping gains with the number of blocks and with the crowding.
inline Cost tally_cost(int n, int queens, double packed, double probes) {
  const bool has_groups = best_packing(n, queens) == Packing::groups;
  const double in_peace = (std::max)(0.5, 1 - (has_groups ? 0.347 : 0.563) / n);
  const double blocks = 1 + packed / block_size;
  double per_block = (has_groups ? 26.5 : 60) * power(in_peace, queens * queens);
  for (auto rest = static_cast<std::size_t>(blocks); rest > 1; rest /= 2) per_block *= 0.895;
  return {110 * packed, probes * (25 + per_block * blocks)};
}

NQUEENS_COLD inline Cost tile_cost(const Band& band, Tiling tiling) {
  const auto hand = [](std::size_t sets, std::size_t hands) {
    return static_cast<double>(sets) / static_cast<double>(hands);
  };
  const double rows = hand(band.even_rows.size(), tiling.even_rows);
  const double evens = hand(band.even_columns.size(), tiling.even_columns);
  const double odds = hand(band.odd_columns.size(), tiling.odd_columns);

  const int n = band.n;
  const int width = quarter_width(n, Parity::even);
  const int k = size_of(band.even_rows[0].lines);
  const auto typical = [=](int queens) { return typical_placements(n, queens); };
  const auto wraps = [=](int lines) {
    return n % 2 == 1 ? 1 : 1 + static_cast<double>(lines) / width;
  };
  const Cost white = tally_cost(n, 2 * k - n % 2, rows * evens * wraps(k) * wraps(k) * typical(k),
                                odds * typical(k - n % 2));
  const double each = wraps(width - k) * typical(width - k);
  const Cost black = tally_cost(n, 2 * (width - k), rows * odds * each, evens * each);
  return {white.set_up + black.set_up, white.unit + black.unit};
}

}}  // namespace nqueens::detail
