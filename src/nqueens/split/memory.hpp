#pragma once
// Chooses tiles that fit in memory, by an estimate of what they take. No result depends on it.

#include "../base/power.hpp"
#include "product.hpp"
#include "tile.hpp"

namespace nqueens { namespace detail {

// Predicts how many placements hold some rows and any of some column sets. Two queens attack each
// other if their rows are as far apart as their columns, so lines with unlike gaps hold many times
// more placements than lines with like ones.
class PlacementModel {
 public:
  NQUEENS_COLD explicit PlacementModel(const std::vector<RankedSet>& column_sets)
      : queens_(size_of(column_sets[0].columns)), sets_(static_cast<double>(column_sets.size())) {
    for (const RankedSet set : column_sets) add_gaps(set.columns, column_gaps_);
  }

  NQUEENS_COLD double on(LineSet rows) const {
    int row_gaps[widest_quarter] = {};
    add_gaps(rows, row_gaps);
    const int pairs = queens_ * (queens_ - 1) / 2;
    double attack = 0;  // the chance for one pair
    for (int gap = 1; gap < widest_quarter && pairs > 0; ++gap)
      attack += row_gaps[gap] * column_gaps_[gap] / sets_ / pairs / pairs;
    attack *= 1 + attack * pairs / 36;  // fitted: pairs are not independent
    double placements = sets_ * power(1 - attack, pairs);
    for (int i = 2; i <= queens_; ++i) placements *= i;
    return placements;
  }

 private:
  static void add_gaps(LineSet lines, int* gaps) {
    for (; lines != 0; lines &= lines - 1) {
      for (LineSet rest = lines & (lines - 1); rest != 0; rest &= rest - 1)
        ++gaps[lowest_index(rest) - lowest_index(lines)];
    }
  }

  int queens_;
  double sets_;
  int column_gaps_[widest_quarter] = {};
};

// What each set of even rows adds to a tally, in blocks and cells.
NQUEENS_COLD inline void add_bytes_by_rows(const TallyPlan& plan, double* bytes) {
  const PlacementModel model(
      ranked(plan.n, column_parity(plan.colour, Parity::even), plan.block_columns));
  const auto strips = static_cast<double>(plan.block_columns.size());
  const auto members = static_cast<double>(members_per_group(best_packing(plan.n, plan.queens())));
  const double bundles = 0.4;  // bytes for each placement
  for (const LineSet set : plan.even_rows) {
    double placements = strips * (members - 1);  // what fills the last groups up
    for (const LineSet rows : wrappings(plan.n, Parity::even, set)) placements += model.on(rows);
    *bytes++ += placements * (sizeof(Diagonals) + sizeof(Strip) / members + bundles) +
                strips * static_cast<double>(plan.stride() * sizeof(Cell));
  }
}

class MemoryEstimate {
 public:
  NQUEENS_COLD explicit MemoryEstimate(const Band& band) : by_rows_(band.even_rows.size()) {
    for (const Colour colour : {Colour::white, Colour::black}) {
      const TallyPlan plan = plan_for(band, colour);
      add_bytes_by_rows(plan, by_rows_.data());
      for_probes_ += static_cast<double>(Join::probe_bytes(plan.batch_size()));
    }
  }

  // The most that the probes can take, in any tile. Set-up borrows less than this, and earlier.
  double for_probes() const { return for_probes_; }

  // Of the largest tile. Columns are dealt only if they are those of the heavier colour's blocks.
  double bytes(Tiling tiling) const {
    double most = 0;
    for (std::size_t hand = 0; hand < tiling.even_rows; ++hand) {
      double sum = 0;
      for (std::size_t e = hand; e < by_rows_.size(); e += tiling.even_rows) sum += by_rows_[e];
      most = (std::max)(most, sum);
    }
    return for_probes_ + most / static_cast<double>(tiling.even_columns * tiling.odd_columns);
  }

 private:
  std::vector<double> by_rows_;
  double for_probes_ = 0;
};

// What the estimate may come to. That leaves room for its error, within the 64 MB that a thread is
// promised up to N = 22 and the 512 MB beyond.
inline double tile_bytes(int n) { return n <= 22 ? 56e6 : 470e6; }

// Deals the even rows first, since that repeats the least work.
NQUEENS_COLD inline Tiling tiling_for(const Band& band, double most_bytes) {
  const MemoryEstimate estimate(band);
  require(estimate.for_probes() < most_bytes, "no room for blocks");
  Tiling tiling = {1, 1, 1};
  // White's blocks hold even columns, and black's odd ones.
  const bool white_is_heavier = 4 * size_of(band.even_rows[0].lines) > band.n;
  std::size_t& columns = white_is_heavier ? tiling.even_columns : tiling.odd_columns;
  while (estimate.bytes(tiling) > most_bytes) {
    if (tiling.even_rows < band.even_rows.size()) {
      ++tiling.even_rows;
    } else {
      ++columns;
    }
  }
  return tiling;
}

}}  // namespace nqueens::detail
