#pragma once
// The fast counter. Queens on squares of different colours are never on one diagonal, so if the
// white ones hold rows R and columns C,
//
//     solutions = sum over R and C of  white(R, C) * black(not R, not C)
//
// The decomposition is the one published by ColorSplit and pnqueens; see ../README.md.

#include "tally.hpp"
#include "tile.hpp"

namespace nqueens { namespace detail {

NQUEENS_COLD inline TallyPlan plan_for(const Band& band, Colour colour) {
  const auto held = [&](Parity parity, LineSet white) {
    return colour == Colour::white ? white : complement(band.n, parity, white);
  };
  TallyPlan plan = {band.n, colour, {}, {}, {}};
  for (const WeightedSet set : band.even_rows)
    plan.even_rows.push_back(held(Parity::even, set.lines));
  for (std::size_t c = 0; c < band.even_columns.size(); ++c) {
    plan.block_columns.push_back(held(Parity::even, band.even_columns[c].lines));
  }
  for (std::size_t c = 0; c < band.odd_columns.size(); ++c) {
    plan.probe_columns.push_back(held(Parity::odd, band.odd_columns[c]));
  }
  // Black's queens on even rows stand on odd columns.
  if (colour == Colour::black) plan.block_columns.swap(plan.probe_columns);
  return plan;
}

// Multiplies cells [i, end) of white's strip c by cell c of black's strips [i, end).
inline std::uint64_t dot(Cells white, Cells black, std::size_t c, std::size_t i, std::size_t end) {
  std::uint64_t sum = 0;
  NQUEENS_UNROLL
  for (; i < end; ++i) sum += std::uint64_t{white.strip(c)[i]} * black.strip(i)[c];
  return sum;
}

// A tile with both colours' blocks: all that its units have in common.
struct PackedTile {
  NQUEENS_COLD PackedTile(const Pass& its_pass, Tile its_tile)
      : pass(its_pass),
        tile(std::move(its_tile)),
        white(packed(Colour::white)),
        black(packed(Colour::black)) {}

  const Pass& pass;
  Tile tile;
  Blocks white;
  Blocks black;

 private:
  NQUEENS_COLD Blocks packed(Colour colour) const {
    const TallyPlan plan = plan_for(tile, colour);
    return pack(pass, plan, best_packing(plan.n, plan.queens()));
  }
};

// All that changes while a unit is counted. Several may use one packed tile, which must outlive
// them.
class TileCounter {
 public:
  NQUEENS_COLD explicit TileCounter(const PackedTile& packed)
      : tile_(packed.tile),
        white_(packed.pass, plan_for(tile_, Colour::white), packed.white),
        black_(packed.pass, plan_for(tile_, Colour::black), packed.black) {}

  // The weighted solutions in which white holds the tile's odd_rows[unit].
  NQUEENS_OUTLINE std::uint64_t count(std::size_t unit) {
    const WeightedSet odd_rows = tile_.odd_rows.at(unit);
    white_.fill(odd_rows.lines);
    black_.fill(complement(tile_.n, Parity::odd, odd_rows.lines));
    const std::size_t ties = tile_.odd_columns.tied.size();
    std::uint64_t total = 0;
    for (std::size_t e = 0; e < tile_.even_rows.size(); ++e) {
      const Cells white = white_.cells(e);
      const Cells black = black_.cells(e);
      for (std::size_t c = 0; c < tile_.even_columns.size(); ++c) {
        const std::uint64_t tied = dot(white, black, c, 0, ties);
        const std::uint64_t untied = dot(white, black, c, ties, tile_.odd_columns.size());
        total += (tied + untied * (tile_.even_columns.is_tied(c) ? 1 : 2)) *
                 tile_.even_columns[c].weight * tile_.even_rows[e].weight;
      }
    }
    return total * odd_rows.weight;
  }

 private:
  const Tile& tile_;
  Tally white_;
  Tally black_;
};

}}  // namespace nqueens::detail
