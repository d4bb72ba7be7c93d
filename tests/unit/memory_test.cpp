// What a count really allocates, and what it does when it cannot.
#include <nqueens/parallel.hpp>

#include <malloc.h>

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <new>

#include "support/catch.hpp"

using namespace nqueens::detail;

namespace {

thread_local double bytes_held = 0;
thread_local double most_bytes_held = 0;
std::atomic<long> allocations_to_failure{0};  // on any thread

// A thread is promised this much. The estimate may use tile_bytes() of it.
double promised_bytes(int n) { return n <= 22 ? 64e6 : 512e6; }

}  // namespace

[[gnu::noinline]] void* operator new(std::size_t size) {
  void* memory = --allocations_to_failure == 0 ? nullptr : std::malloc(size);
  if (memory == nullptr) throw std::bad_alloc();
  bytes_held += static_cast<double>(malloc_usable_size(memory));
  most_bytes_held = std::max(most_bytes_held, bytes_held);
  return memory;
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
  bytes_held -= static_cast<double>(malloc_usable_size(memory));
  std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept { operator delete(memory); }

TEST_CASE("the memory estimate is close to the bytes allocated from set-up to the end of a unit") {
  const auto [n, k, index, tiling] = GENERATE(table<int, int, std::size_t, Tiling>({
      {21, 4, 0, {1, 1, 1}},
      {22, 6, 0, {1, 1, 1}},
      {22, 7, 3, {1, 1, 1}},
      {23, 4, 1, {1, 1, 1}},
      {24, 7, 2, {2, 1, 1}},
      {24, 8, 5, {1, 1, 1}},
      {25, 4, 9, {3, 1, 1}},
      {26, 9, 7, {7, 2, 1}},
      {27, 5, 40, {12, 1, 2}},
      {28, 8, 60, {7, 4, 1}},
  }));
  const Band band = Layer(n, k).band(index);
  const MemoryEstimate estimate(band);
  most_bytes_held = bytes_held = 0;
  double in_blocks = 0;
  for (std::size_t i = 0; i < std::min<std::size_t>(2, tiling.tiles()); ++i) {
    const PackedTile packed(fastest_pass(), tile(band, tiling, i));
    TileCounter counter(packed);
    in_blocks = std::max(in_blocks, bytes_held);
    counter.count(band.odd_rows.size() / 2);
  }
  const double peak = most_bytes_held;
  const double margin = promised_bytes(n) / tile_bytes(n);
  const double without_probes = estimate.bytes(tiling) - estimate.for_probes();
  const double lister_tables = 3e6;  // which the estimate counts with the probes
  CAPTURE(n, k);
  CHECK(peak < margin * estimate.bytes(tiling));
  CHECK(peak > 0.8 * without_probes);
  CHECK(in_blocks < margin * without_probes + lister_tables);
}

TEST_CASE("an allocation that fails on any thread at any point ends the count with that error") {
  Ranges ranges = ranges_of_part(7, whole_count);
  for (Range& range : ranges) range.tile_cost.unit = 1e9;  // so that the threads start
  Observer nobody;
  long failures = 0;
  for (std::uint64_t solutions = 0; solutions == 0;) {
    allocations_to_failure = failures + 1;
    try {
      solutions = count_ranges(ranges, {fastest_pass(), 4, nobody});
    } catch (const std::bad_alloc&) {
      ++failures;
      continue;
    }
    const bool none_has_failed = allocations_to_failure.exchange(0) > 0;
    CHECK(none_has_failed);
    REQUIRE(solutions == 40);
  }
  CHECK(failures > 100);
}

TEST_CASE("every band's tiles leave a margin within the promised memory and are not empty") {
  const int n = GENERATE(range(19, 29));
  for (const std::vector<Range>& layer : all_work(n)) {
    const Layer bands(n, layer[0].k);
    for (const Range& range : layer) {
      CAPTURE(n, range.k, range.band);
      const Band band = bands.band(range.band);
      CHECK(1.08 * MemoryEstimate(band).bytes(range.tiling) < promised_bytes(n));
      const Tile last = tile(band, range.tiling, range.tiling.tiles() - 1);
      CHECK(last.even_rows.size() * last.even_columns.size() * last.odd_columns.size() > 0);
    }
  }
}
