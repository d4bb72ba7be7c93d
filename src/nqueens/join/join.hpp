#pragma once
// Streams the placements on some rows, the probes, past blocks of other placements, and adds
// each pair with no diagonal in common to a cell.

#include <stdexcept>

#include "blocks.hpp"

namespace nqueens { namespace detail {

// It only reads the blocks, which must outlive it. Several joins may use them at once.
class Join {
 public:
  Join(const Pass& pass, const Blocks& blocks, const std::vector<RankedSet>& probe_columns,
       std::size_t batch_size)
      : pass_(pass), blocks_(blocks), lister_(pass, probe_columns, batch_size) {}

  // The most memory that a run takes: the lister's, the kept probes, and some for tables.
  static constexpr std::size_t probe_bytes(std::size_t batch_size) {
    return (2 + kept_batches) * batch_size * sizeof(Placement) + (1 << 20);
  }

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
    lister_.list(probe_rows, [this](Placements probes) {
      const std::size_t room = kept_batches * (probes.last - probes.first + list_slack);
      Placement* kept = kept_.reserve(room);
      kept_limit_ = kept + room;
      sweep(blocks_.root(), 0, probes, 0, kept);
    });
    return steps_;
  }

 private:
  // The probes that pass nested bundles are kept on a stack, this many times the size of their
  // batch.
  static constexpr std::size_t kept_batches = 2;

  // Meets the bundle's blocks, which start at `block`, and returns their end. The stack is free
  // from `top` on.
  NQUEENS_OUTLINE std::size_t sweep(const Bundle& bundle, std::size_t block, Placements probes,
                                    Diagonals avoided, Placement* top) {
    const bool has_room = probes.last - probes.first <= kept_limit_ - list_slack - top;
    for (const Bundle& inner : bundle.inner) {
      if (!has_room) {  // skipping only saves time
        block = sweep(inner, block, probes, avoided, top);
        continue;
      }
      Placement* last = pass_.avoid(probes, lister_.crossings(inner.diagonal), top);
      mark_end(last);
      block = sweep(inner, block, {top, last}, avoided | Diagonals{1} << inner.diagonal, last + 1);
    }
    for (std::size_t i = block; i < block + bundle.loose && probes.first != probes.last; ++i) {
      steps_ += probes.last - probes.first;
      blocks_.fetch_ahead(i + 1);
      if (!pass_.meet({blocks_.packing(), blocks_.free(i), blocks_.strips(i), rows_.data(),
                       rows_.size() / 2, probes, avoided, pair_tables_.data(), cells_})) {
        throw std::overflow_error("a tally cell overflowed");
      }
    }
    return block + bundle.loose;
  }

  const Pass& pass_;
  const Blocks& blocks_;
  Lister lister_;
  Buffer<Placement> kept_;
  Buffer<PairTable> pair_tables_;

  // Of the current run.
  Rows rows_;
  const Placement* kept_limit_ = nullptr;
  Cells cells_ = {nullptr, 0};
  std::uint64_t steps_ = 0;
};

}}  // namespace nqueens::detail
