#pragma once
// A band is counted in tiles: in one if it fits in memory, and otherwise in several.

#include <utility>

#include "../base/compiler.hpp"
#include "band.hpp"

namespace nqueens { namespace detail {

// Has all the odd rows of its band, and some or all of the band's other sets.
struct Tile : Band {
  explicit Tile(Band sets) : Band(std::move(sets)) {}
};

// Into how many hands a band's sets are dealt. Each choice of three hands is a tile.
struct Tiling {
  std::size_t even_rows;
  std::size_t even_columns;
  std::size_t odd_columns;

  std::size_t tiles() const { return even_rows * even_columns * odd_columns; }
};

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
  for (; i < columns.size(); i += hands) hand.add(columns[i], columns.is_tied(i));
  return hand;
}

NQUEENS_COLD inline Tile tile(const Band& band, Tiling tiling, std::size_t index) {
  const std::size_t columns = index / tiling.even_rows;
  return Tile(Band{band.n, dealt(band.even_rows, index % tiling.even_rows, tiling.even_rows),
                   band.odd_rows,
                   dealt(band.even_columns, columns % tiling.even_columns, tiling.even_columns),
                   dealt(band.odd_columns, columns / tiling.even_columns, tiling.odd_columns)});
}

}}  // namespace nqueens::detail
