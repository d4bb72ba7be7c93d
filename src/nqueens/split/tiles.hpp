#pragma once
// Cuts a band that would not fit in memory into tiles: smaller bands with the same odd rows.

#include "memory.hpp"

namespace nqueens { namespace detail {

// What the estimate may come to. That leaves room for its error, within the 64 MB that a thread is
// promised up to N = 22 and the 512 MB beyond.
inline double tile_bytes(int n) { return n <= 22 ? 56e6 : 470e6; }

// Hand i of `hands`, when the items are dealt in turn.
template <class Item>
std::vector<Item> dealt(const std::vector<Item>& items, std::size_t i, std::size_t hands) {
  std::vector<Item> hand;
  for (; i < items.size(); i += hands) hand.push_back(items[i]);
  return hand;
}

template <class Set>
Columns<Set> dealt(const Columns<Set>& columns, std::size_t i, std::size_t hands) {
  Columns<Set> hand;
  for (; i < columns.size(); i += hands)
    (columns.is_tied(i) ? hand.tied : hand.untied).push_back(columns[i]);
  return hand;
}

// Deals the even rows first, since that repeats the least work.
NQUEENS_SET_UP inline Tiling tiling_for(const Band& band, double most_bytes) {
  const MemoryEstimate estimate(band);
  require(estimate.for_probes() < most_bytes, "no room for blocks");
  Tiling tiling = {1, 1, 1};
  // White's blocks hold even columns, and black's odd ones.
  const bool white_is_heavier = 4 * size_of(band.even_rows[0].lines) > band.n;
  std::size_t& columns = white_is_heavier ? tiling.even_columns : tiling.odd_columns;
  while (estimate.bytes(tiling) > most_bytes)
    ++(tiling.even_rows < band.even_rows.size() ? tiling.even_rows : columns);
  return tiling;
}

NQUEENS_SET_UP inline Band tile(const Band& band, Tiling tiling, std::size_t index) {
  const std::size_t columns = index / tiling.even_rows;
  return {band.n, dealt(band.even_rows, index % tiling.even_rows, tiling.even_rows), band.odd_rows,
          dealt(band.even_columns, columns % tiling.even_columns, tiling.even_columns),
          dealt(band.odd_columns, columns / tiling.even_columns, tiling.odd_columns)};
}

}}  // namespace nqueens::detail
