#pragma once
// The fast counter's work, as the rest of the program sees it. A unit of work is one set of odd
// rows in one band, and the solutions of all units add up to the count.

#include "../pass/supported.hpp"
#include "../split/cost.hpp"
#include "../split/layer.hpp"
#include "../split/memory.hpp"
#include "../split/product.hpp"
#include "../split/unit_size.hpp"

namespace nqueens { namespace detail {

// Units [first, last) of one band. Counted together, they need the band's set-up only once.
struct Range {
  int n;
  int k;
  std::size_t band;
  std::size_t first;
  std::size_t last;
  std::uint64_t unit_size;
  Tiling tiling;
  Cost tile_cost;

  std::size_t units() const { return last - first; }
  Range cut(std::size_t from, std::size_t to) const {
    return {n, k, band, from, to, unit_size, tiling, tile_cost};
  }

  NQUEENS_COLD Tile tile_at(std::size_t index) const {
    return tile(Layer(n, k).band(band), tiling, index);
  }
};

// Every unit that may hold a solution: for each layer, one range for each band.
NQUEENS_COLD inline std::vector<std::vector<Range>> all_work(int n) {
  std::vector<std::vector<Range>> layers;
  for (int k = Layer::first_k(n); k <= Layer::last_k(n); ++k) {
    if (!Layer::may_hold_solutions(n, k)) continue;
    const Layer layer(n, k);
    layers.emplace_back();
    for (std::size_t index = 0; index < layer.bands(); ++index) {
      const Band band = layer.band(index);
      const Tiling tiling = tiling_for(band, tile_bytes(n));
      layers.back().push_back({n, k, index, 0, band.odd_rows.size(), unit_size(band, k), tiling,
                               tile_cost(band, tiling)});
    }
  }
  return layers;
}

inline std::uint64_t count_range(const Pass& pass, const Range& range) {
  std::uint64_t solutions = 0;
  for (std::size_t index = 0; index < range.tiling.tiles(); ++index) {
    const PackedTile packed(pass, range.tile_at(index));
    TileCounter counter(packed);
    for (std::size_t unit = range.first; unit < range.last; ++unit)
      solutions += counter.count(unit);
  }
  return solutions;
}

inline std::uint64_t count_by_colours(const Pass& pass, int n) {
  std::uint64_t solutions = 0;
  for (const std::vector<Range>& layer : all_work(n)) {
    for (const Range& range : layer) solutions += count_range(pass, range);
  }
  return solutions;
}

}}  // namespace nqueens::detail
