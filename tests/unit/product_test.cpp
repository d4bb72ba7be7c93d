// Weighted results of trimmed bands against a naive search, on boards too large to count in a test.
#include <nqueens/work/units.hpp>

#include <algorithm>
#include <cstdint>
#include <vector>

#include "support/catch.hpp"
#include "support/naive_cells.hpp"

using namespace nqueens::detail;

namespace {

std::uint64_t naive_unit(const Band& band, std::size_t unit) {
  const WeightedSet odd_rows = band.odd_rows[unit];
  std::uint64_t total = 0;
  for (const WeightedSet even_rows : band.even_rows) {
    for (std::size_t e = 0; e < band.even_columns.size(); ++e) {
      for (std::size_t o = 0; o < band.odd_columns.size(); ++o) {
        const bool is_tied = e < band.even_columns.tied.size() || o < band.odd_columns.tied.size();
        total += naive::solutions(band.n, {even_rows.lines, odd_rows.lines},
                                  {band.even_columns[e].lines, band.odd_columns[o]}) *
                 even_rows.weight * odd_rows.weight * band.even_columns[e].weight *
                 (is_tied ? 1 : 2);
      }
    }
  }
  return total;
}

std::uint64_t count_unit(const Pass& pass, const Tile& tile, std::size_t unit) {
  const PackedTile packed(pass, tile);
  return TileCounter(packed).count(unit);
}

// Checks the band whole and in the smallest tiles.
void check_unit(const Band& band, std::size_t unit, std::uint64_t expected) {
  REQUIRE(expected > 0);
  const Tiling tiling = {band.even_rows.size(), band.even_columns.size(),
                         std::min<std::size_t>(2, band.odd_columns.size())};
  for (const Pass* pass : supported_passes()) {
    CAPTURE(band.n, pass->name());
    CHECK(count_unit(*pass, Tile(band), unit) == expected);
    std::uint64_t in_tiles = 0;
    for (std::size_t i = 0; i < tiling.tiles(); ++i)
      in_tiles += count_unit(*pass, tile(band, tiling, i), unit);
    CHECK(in_tiles == expected);
  }
}

// Keeps a few sets from all over the list, so that high lines and low ones take part.
template <class Set>
void trim(std::vector<Set>& sets, std::size_t most) {
  std::vector<Set> kept;
  for (std::size_t i = 0; i < std::min(most, sets.size()); ++i) {
    kept.push_back(sets[(2 * i + 1) * sets.size() / (2 * std::min(most, sets.size()))]);
  }
  sets = kept;
}

Band trimmed(Band band, std::size_t most) {
  trim(band.even_rows, band.n < 25 ? 2 : 1);
  trim(band.odd_rows, 2);
  trim(band.even_columns.tied, most);
  trim(band.even_columns.untied, most);
  trim(band.odd_columns.tied, most);
  trim(band.odd_columns.untied, most + band.n % 2);
  return band;
}

// Most bands of a lopsided layer have no solution left when they are trimmed.
void check_a_trimmed_band(int n, int k, std::size_t most) {
  const Layer layer(n, k);
  for (std::size_t index = layer.bands() / 3; index < layer.bands(); ++index) {
    const Band band = trimmed(layer.band(index), most);
    const std::uint64_t expected = naive_unit(band, 1);
    if (expected > 0) return check_unit(band, 1, expected);
  }
  FAIL("no solutions");
}

}  // namespace

TEST_CASE("trimmed bands of the middle layers match a naive search for 21 to 28") {
  const int n = GENERATE(range(21, 29));
  check_a_trimmed_band(n, (n + 3) / 4, 2);
}

TEST_CASE("trimmed bands of lopsided layers match a naive search") {
  const auto [n, k] = GENERATE(table<int, int>({{21, 4}, {21, 8}, {22, 7}, {25, 5}}));
  CAPTURE(k);
  REQUIRE(best_packing(n, std::max(2 * k - n % 2, n - 2 * k + n % 2)) == Packing::singles);
  check_a_trimmed_band(n, k, 3);
}

TEST_CASE("a band with dozens of tied columns matches a naive search") {
  Band band = Layer(24, 6).band(21);
  trim(band.even_rows, 1);
  trim(band.odd_columns.untied, 1);
  trim(band.even_columns.untied, 1);
  REQUIRE(band.even_columns.tied.size() > 20);
  REQUIRE(band.odd_columns.tied.size() > 40);
  Band wide_in_even = band;
  trim(wide_in_even.odd_columns.tied, 0);
  check_unit(wide_in_even, 0, naive_unit(wide_in_even, 0));
  trim(band.even_columns.tied, 0);
  check_unit(band, 0, naive_unit(band, 0));
}

TEST_CASE("large cells and weights add up beyond 32 bits") {
  const int n = 28;
  const int colour = GENERATE(0, 1);
  naive::Lines rows = {0x3857, 0x344f};
  naive::Lines columns = {0x3a63, 0x2aad};
  if (colour == 1) columns = {reversed(columns[1], 14), reversed(columns[0], 14)};  // a mirror
  REQUIRE(naive::cell(n, colour, rows, columns) > 0x1000);
  if (colour == 1) {
    rows = naive::other_lines(n, rows);
    columns = naive::other_lines(n, columns);
  }
  const unsigned weight = 1000003;
  const std::uint64_t expected = naive::solutions(n, rows, columns) * weight * weight;
  REQUIRE(expected > UINT32_MAX);
  check_unit(
      {n, {{rows[0], weight}}, {{rows[1], weight}}, {{{columns[0], 1}}, {}}, {{}, {columns[1]}}}, 0,
      expected);
}

TEST_CASE("the dot product takes whole cells and passes 32 bits") {
  Cell white[] = {0, 0, 0, 65534, 65533, 7};
  Cell black[] = {0, 65534, 0, 65532, 0, 9};
  CHECK(dot({white, 3}, {black, 2}, 1, 0, 2) == 65534ULL * 65534 + 65533ULL * 65532);
}

TEST_CASE("a whole unit of a large board passes 32 bits and owes nothing to the one before") {
  const Range range = all_work(24)[0][10];
  const PackedTile packed(fastest_pass(), Tile(Layer(24, range.k).band(range.band)));
  TileCounter counter(packed);
  counter.count(99);
  const std::uint64_t solutions = counter.count(100);
  CHECK(solutions > UINT32_MAX);
  CHECK(count_range(fastest_pass(), range.cut(100, 101)) == solutions);
}
