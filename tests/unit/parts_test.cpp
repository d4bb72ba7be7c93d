#include <nqueens/work/cut.hpp>

#include <algorithm>
#include <cstdint>
#include <tuple>
#include <vector>

#include "support/catch.hpp"
#include "support/estimated_time.hpp"

using namespace nqueens::detail;

namespace {

using Stretch = std::tuple<int, std::size_t, std::size_t, std::size_t>;

// The units that `ranges` cover, with touching ranges merged. An overlap stays visible.
std::vector<Stretch> coverage(const Ranges& ranges) {
  std::vector<Stretch> sorted;
  sorted.reserve(ranges.size());
  for (const Range& range : ranges)
    sorted.emplace_back(range.k, range.band, range.first, range.last);
  std::sort(sorted.begin(), sorted.end());
  std::vector<Stretch> merged;
  for (const auto& [k, band, first, last] : sorted) {
    if (!merged.empty() && merged.back() == Stretch{k, band, 0, first}) {
      std::get<3>(merged.back()) = last;
    } else {
      merged.emplace_back(k, band, first, last);
    }
  }
  return merged;
}

std::vector<Stretch> every_unit(int n) {
  std::vector<Stretch> units;
  for (int k = Layer::first_k(n); k <= Layer::last_k(n); ++k) {
    const Layer layer(n, k);
    for (std::size_t band = 0; Layer::may_hold_solutions(n, k) && band < layer.bands(); ++band) {
      units.emplace_back(k, band, 0, layer.band(band).odd_rows.size());
    }
  }
  return units;
}

}  // namespace

TEST_CASE("the parts cover every unit once") {
  const auto [n, parts] = GENERATE(
      table<int, std::uint32_t>({{1, 3}, {13, 5000}, {18, 16}, {24, 300}, {27, 5}, {28, 3}}));
  Ranges all;
  for (std::uint32_t index = 1; index <= parts; ++index) {
    const Ranges pieces = ranges_of_part(n, {index, parts});
    all.insert(all.end(), pieces.begin(), pieces.end());
  }
  CHECK(coverage(all) == every_unit(n));
}

TEST_CASE("the parts take about equally long") {
  const auto [n, parts] = GENERATE(table<int, std::uint32_t>({{20, 16}, {24, 100}, {28, 1000}}));
  const double mean = estimated_time(ranges_of_part(n, whole_count)) / parts;
  for (const std::uint32_t index : {1U, parts / 2, parts}) {
    CAPTURE(n, index);
    const double time = estimated_time(ranges_of_part(n, {index, parts}));
    CHECK(time > 0.7 * mean);
    CHECK(time < 1.4 * mean);
  }
}

TEST_CASE("the last part reaches the last unit where size times index passes 64 bits") {
  const std::size_t last_band = Layer(28, 8).bands() - 1;
  const Ranges ranges = ranges_of_part(28, {1'000'000, 1'000'000});
  CHECK(std::any_of(ranges.begin(), ranges.end(),
                    [&](const Range& range) { return range.k == 8 && range.band == last_band; }));
}
