// Cuts a band that would not fit in memory into tiles: smaller bands with the same odd rows.
#pragma once

#include "cost.hpp"

namespace nqueens { namespace detail {

// What a tile's blocks and cells may take. With the probes, a thread stays within 64 MB up to
// N = 22, and within 512 MB beyond.
inline double tile_bytes(int n) { return n <= 22 ? 40e6 : 300e6; }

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
inline Tiling tiling_for(const Band& band, double most_bytes) {
  const std::size_t row_sets = band.even_rows.size();
  const double room = most_bytes / tile_cost(band, {row_sets, 1, 1}).bytes;  // in row sets
  if (room >= 1) return {1 + (row_sets - 1) / static_cast<std::size_t>(room), 1, 1};
  // White's blocks hold even columns, and black's odd ones.
  const std::size_t hands = 1 + static_cast<std::size_t>(1 / room);
  const bool white_is_heavier = 4 * size_of(band.even_rows[0].lines) > band.n;
  return white_is_heavier ? Tiling{row_sets, hands, 1} : Tiling{row_sets, 1, hands};
}

NQUEENS_SET_UP inline Band tile(const Band& band, Tiling tiling, std::size_t index) {
  const std::size_t columns = index / tiling.even_rows;
  return {band.n, dealt(band.even_rows, index % tiling.even_rows, tiling.even_rows), band.odd_rows,
          dealt(band.even_columns, columns % tiling.even_columns, tiling.even_columns),
          dealt(band.odd_columns, columns / tiling.even_columns, tiling.odd_columns)};
}

}}  // namespace nqueens::detail
