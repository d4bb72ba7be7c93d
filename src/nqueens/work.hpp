#pragma once
// The fast counter's work, as the rest of the program sees it. A unit of work is one set of odd
// rows in one band, and the solutions of all units add up to the count.

#include "limits.hpp"
#include "pass/supported.hpp"
#include "split/layer.hpp"
#include "split/product.hpp"
#include "split/tiles.hpp"
#include "split/unit_size.hpp"

namespace nqueens { namespace detail {

// Units [first, last) of one band. Counted together, they share the band's set-up.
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

  // The unit to count at each turn. A band's first units can be three times as quick as the rest,
  // so in order they would give a poor guide to the time left.
  std::size_t unit_at(std::size_t turn) const {
    constexpr std::size_t prime = 16411;
    static_assert(prime > 1 << (max_board_size + 1) / 2, "it must divide no number of row sets");
    return first + (turn + 1) * prime % units();
  }

  // Estimates, in nanoseconds.
  double set_up_time() const { return static_cast<double>(tiling.tiles()) * tile_cost.set_up; }
  double time() const {
    return set_up_time() + static_cast<double>(tiling.tiles() * units()) * tile_cost.unit;
  }
};

// Every unit that may hold a solution: for each layer, one range for each band.
NQUEENS_SET_UP inline std::vector<std::vector<Range>> all_work(int n) {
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

// Tells `listener` every few seconds, or more often, how much more of the range's time() is done.
template <class Listener>
std::uint64_t count_range(const Pass& pass, const Range& range, const Listener& listener) {
  const Band band = Layer(range.n, range.k).band(range.band);
  std::uint64_t solutions = 0;
  for (std::size_t index = 0; index < range.tiling.tiles(); ++index) {
    BandCounter counter(pass, tile(band, range.tiling, index));
    for (std::size_t turn = 0; turn < range.units(); ++turn) {
      solutions += counter.count(range.unit_at(turn));
      // Alone, the set-up would mislead the estimate.
      listener(range.tile_cost.unit + (turn == 0 ? range.tile_cost.set_up : 0));
    }
  }
  return solutions;
}

inline std::uint64_t count_by_colours(const Pass& pass, int n) {
  std::uint64_t solutions = 0;
  for (const std::vector<Range>& layer : all_work(n)) {
    for (const Range& range : layer) solutions += count_range(pass, range, [](double) {});
  }
  return solutions;
}

}}  // namespace nqueens::detail
