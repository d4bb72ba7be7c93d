// Streams the placements on some rows, the probes, past blocks of other placements, and adds
// each pair that shares no diagonal to a cell.
#pragma once

#include <stdexcept>
#include <utility>

#include "blocks.hpp"

namespace nqueens { namespace detail {

class Join {
 public:
  Join(const Pass& pass, Blocks blocks, const std::vector<RankedSet>& probe_columns)
      : pass_(pass),
        blocks_(std::move(blocks)),
        lister_(pass, probe_columns),
        kept_(max_diagonals) {}

  // Adds each pair to the strip of its block placement, at the rank of its probe. Returns the
  // steps: how many times a probe met a block. Throws std::overflow_error if a cell becomes full.
  std::uint64_t run(const Rows& probe_rows, Cells cells) {
    require(probe_rows.size() <= 2 * most_pairs(blocks_.packing()),
            "too many rows for the packing");
    rows_ = probe_rows;
    // A spare row is one square, on a diagonal that no queen holds.
    while (rows_.size() < 2 * fewest_pairs(blocks_.packing()) || rows_.size() % 2 != 0) {
      rows_.push_back({blocks_.diagonals(), blocks_.diagonals(), 1});
    }
    pair_tables_.reserve(rows_.size() / 2);
    cells_ = cells;
    steps_ = 0;
    lister_.list(probe_rows, [this](Placements probes) { sweep(blocks_.root(), 0, 0, probes); });
    return steps_;
  }

 private:
  // Meets the bundle's blocks, which start at `block`, and returns their end.
  NQUEENS_OUTLINE std::size_t sweep(const Bundle& bundle, std::size_t block, std::size_t depth,
                                    Placements probes) {
    for (const Bundle& inner : bundle.inner) {
      Placement* first = kept_[depth].reserve(probes.last - probes.first + list_slack);
      Placement* last = pass_.avoid(probes, lister_.crossings(inner.diagonal), first);
      *last = end_mark;
      block = sweep(inner, block, depth + 1, {first, last});
    }
    for (std::size_t i = block; i < block + bundle.loose && probes.first != probes.last; ++i) {
      steps_ += probes.last - probes.first;
      if (!pass_.meet({blocks_.packing(), blocks_.free(i), blocks_.strips(i), rows_.data(),
                       rows_.size() / 2, probes, pair_tables_.data(), cells_})) {
        throw std::overflow_error("a tally cell overflowed");
      }
    }
    return block + bundle.loose;
  }

  const Pass& pass_;
  Blocks blocks_;
  Lister lister_;
  std::vector<Buffer<Placement>> kept_;  // [i]: the probes that passed i + 1 bundles' diagonals
  Buffer<PairTable> pair_tables_;

  // Of the current run.
  Rows rows_;
  Cells cells_ = {nullptr, 0};
  std::uint64_t steps_ = 0;
};

}}  // namespace nqueens::detail
