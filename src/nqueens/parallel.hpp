#pragma once
// The counts on several threads. The CMake target nqueens::parallel brings the flag that they need.

#include <stdexcept>

#include "unique.hpp"
#include "work/cut.hpp"
#include "work/scheduler.hpp"

namespace nqueens {

namespace detail {

// No result depends on these.
struct CountSettings {
  const Pass& pass;
  unsigned threads;
  Observer& observer;
};

// A range's units, in one of its tiles.
struct TileJob {
  using SetUp = PackedTile;
  using Own = TileCounter;

  const Pass* pass;
  Range range;
  std::size_t tile;

  JobSize size() const { return {range.units(), range.tile_cost.set_up, range.tile_cost.unit}; }
  PackedTile set_up() const { return {*pass, range.tile_at(tile)}; }
  std::uint64_t count(TileCounter& counter, std::size_t turn) const {
    return counter.count(unit_at(turn));
  }

  // A band's first units can be three times as quick as the rest, so in order they would give a
  // poor guide to the time left.
  std::size_t unit_at(std::size_t turn) const {
    constexpr std::size_t prime = 16411;
    static_assert(prime > 1 << (max_board_size + 1) / 2, "it must divide no number of row sets");
    return range.first + (turn + 1) * prime % range.units();
  }
};

// The solutions that the turns of the board keep. A unit is a column for the first queen.
struct HalfTurnJob {
  using SetUp = int;
  using Own = HalfTurnSearch;

  int n;

  JobSize size() const { return {static_cast<std::size_t>(n / 2), 0, power(2.2, n)}; }
  int set_up() const { return n; }
  static std::uint64_t count(HalfTurnSearch& search, std::size_t column) {
    return search.count_from(static_cast<int>(column)).by_all_turns();
  }
};

inline void require_size_and_threads(int n, unsigned threads) {
  require_board_size(n);
  if (threads == 0) throw std::out_of_range("a count needs at least one thread");
}

inline std::uint64_t count_ranges(const Ranges& ranges, const CountSettings& settings) {
  std::vector<TileJob> jobs;
  for (const Range& range : ranges) {
    for (std::size_t index = 0; index < range.tiling.tiles(); ++index)
      jobs.push_back({&settings.pass, range, index});
  }
  return Scheduler<TileJob>(std::move(jobs)).sum(settings.threads, settings.observer);
}

// The part's share of the solutions.
inline std::uint64_t count_part(int n, Part part, const CountSettings& settings) {
  require_size_and_threads(n, settings.threads);
  return count_ranges(ranges_of_part(n, part), settings);
}

// The count up to symmetry, given that of all `solutions`.
inline std::uint64_t unique_among(int n, std::uint64_t solutions, const CountSettings& settings) {
  require_size_and_threads(n, settings.threads);
  Scheduler<HalfTurnJob> search({HalfTurnJob{n}});
  return classes_of(n, solutions, search.sum(settings.threads, settings.observer));
}

}  // namespace detail

// As count_solutions(n) and count_unique(n), on up to `threads` threads: fewer if the machine
// refuses more. None outlives the call. They also throw std::out_of_range if `threads` is 0.
inline std::uint64_t count_solutions(int n, unsigned threads) {
  detail::Observer nobody;
  return detail::count_part(n, detail::whole_count, {detail::fastest_pass(), threads, nobody});
}

inline std::uint64_t count_unique(int n, unsigned threads) {
  detail::Observer nobody;
  return detail::unique_among(n, count_solutions(n, threads),
                              {detail::fastest_pass(), threads, nobody});
}

}  // namespace nqueens
