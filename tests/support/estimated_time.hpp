// What the engine's cost model expects some work to take, in nanoseconds.
#pragma once

#include <nqueens/work/units.hpp>

#include <vector>

inline double estimated_time(const nqueens::detail::Range& range) {
  const double each_tile =
      range.tile_cost.set_up + static_cast<double>(range.units()) * range.tile_cost.unit;
  return static_cast<double>(range.tiling.tiles()) * each_tile;
}

inline double estimated_time(const std::vector<nqueens::detail::Range>& ranges) {
  double time = 0;
  for (const nqueens::detail::Range& range : ranges) time += estimated_time(range);
  return time;
}
