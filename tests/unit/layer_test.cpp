// The weights alone, with no tally involved.
#include <nqueens/split/layer.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <vector>

#include "support/catch.hpp"
#include "support/naive_cells.hpp"

using namespace nqueens::detail;

namespace {

std::vector<Band> all_bands(int n, std::size_t class_size) {
  std::vector<Band> bands;
  for (int k = Layer::first_k(n); k <= Layer::last_k(n); ++k) {
    const Layer layer(n, k, class_size);
    for (std::size_t index = 0; index < layer.bands(); ++index) bands.push_back(layer.band(index));
  }
  return bands;
}

unsigned weight_of(const std::vector<WeightedSet>& visited, LineSet lines) {
  unsigned weight = 0;
  for (const WeightedSet set : visited) weight += set.lines == lines ? set.weight : 0;
  return weight;
}

unsigned weight_of(const Band& band, LineSet even_columns, LineSet odd_columns) {
  const auto times_in = [&](const std::vector<LineSet>& sets) {
    return static_cast<unsigned>(std::count(sets.begin(), sets.end(), odd_columns));
  };
  const unsigned tied = times_in(band.odd_columns.tied);
  const unsigned untied = times_in(band.odd_columns.untied);
  return weight_of(band.even_columns.tied, even_columns) * (tied + untied) +
         weight_of(band.even_columns.untied, even_columns) * (tied + 2 * untied);
}

unsigned weight_of(const std::vector<Band>& bands, const naive::Queens& solution) {
  std::array<LineSet, 2> rows = {};
  std::array<LineSet, 2> columns = {};
  for (const naive::Queen queen : solution) {
    if ((queen.row + queen.column) % 2 != 0) continue;
    rows[queen.row % 2] |= 1U << queen.row / 2;
    columns[queen.column % 2] |= 1U << queen.column / 2;
  }
  const int n = bands.front().n;
  for (std::array<LineSet, 2>* lines : {&rows, &columns}) {  // a flip is counted with the smaller
    if (n % 2 == 1 || (*lines)[0] <= naive::flipped_set(n, 0, (*lines)[0])) continue;
    *lines = {naive::flipped_set(n, 0, (*lines)[0]), naive::flipped_set(n, 1, (*lines)[1])};
  }
  unsigned total = 0;
  for (const Band& band : bands) {
    total += weight_of(band.even_rows, rows[0]) * weight_of(band.odd_rows, rows[1]) *
             weight_of(band, columns[0], columns[1]);
  }
  return total;
}

// The weight of all the combinations that a band counts, the flips of an even board included.
std::uint64_t weight_of(const Band& band) {
  const auto sum = [&](const std::vector<WeightedSet>& visited, bool with_flips) {
    std::uint64_t weight = 0;
    for (const WeightedSet set : visited) {
      weight += set.weight * (with_flips ? naive::with_flip(band.n, {set.lines, 0}).size() : 1);
    }
    return weight;
  };
  const std::uint64_t tied = band.odd_columns.tied.size();
  const std::uint64_t untied = band.odd_columns.untied.size();
  return sum(band.even_rows, true) * sum(band.odd_rows, false) *
         (sum(band.even_columns.tied, true) * (tied + untied) +
          sum(band.even_columns.untied, true) * (tied + 2 * untied));
}

std::uint64_t choose(int n, int k) { return k == 0 ? 1 : choose(n - 1, k - 1) * n / k; }

}  // namespace

TEST_CASE("the eight images of every naive solution weigh eight") {
  const int n = GENERATE(1, 4, 5, 6, 7, 8, 9, 10, 11, 12);
  const std::size_t class_size = GENERATE(1, 3, 12);
  CAPTURE(n, class_size);
  const std::vector<Band> bands = all_bands(n, class_size);
  std::map<unsigned, int> solutions_by_weight;
  naive::for_each_solution(n, [&](const naive::Queens& solution) {
    unsigned weight = 0;
    for (const naive::Queens& image : naive::images(n, solution)) weight += weight_of(bands, image);
    ++solutions_by_weight[weight];
  });
  CHECK(solutions_by_weight.size() == 1);
  CHECK(solutions_by_weight.count(8) == 1);
}

TEST_CASE("the weights add up to all the combinations of line sets, up to 28") {
  const int n = GENERATE(range(1, 29));
  CAPTURE(n);
  std::uint64_t combinations = 0;
  for (int k = n % 2; k <= (n + 1) / 2; ++k) {
    const std::uint64_t row_sets = choose((n + 1) / 2, k) * choose(n / 2, k - n % 2);
    combinations += row_sets * row_sets;
  }
  std::uint64_t weight = 0;
  for (const Band& band : all_bands(n, 12)) weight += weight_of(band);
  CHECK(weight == combinations);
}

TEST_CASE("no colour takes the fewest queens that are ruled out") {
  const int n = GENERATE(range(8, 16));
  int queens = 0;
  while (queens < n && may_fit(n, queens)) ++queens;
  CAPTURE(n, queens);
  REQUIRE_FALSE(may_fit(n, queens));
  std::uint64_t placements = 0;
  const naive::Lines all = naive::other_lines(n, {0, 0});
  for (int odd = 0; odd <= queens; ++odd) {
    for (const LineSet even_rows : sets_of_size((n + 1) / 2, queens - odd)) {
      for (const LineSet odd_rows : sets_of_size(n / 2, odd)) {
        for (const int colour : {0, 1})
          placements += naive::placements(n, colour, {even_rows, odd_rows}, all);
      }
    }
  }
  CHECK(placements == 0);
}

TEST_CASE("a layer is ruled out only if its queens cannot spread widely enough") {
  const int n = GENERATE(range(1, 29));
  const auto variance = [](const std::vector<int>& values) {
    double sum = 0;
    double squares = 0;
    for (const int value : values) sum += value, squares += value * value;
    const auto size = static_cast<double>(values.size());
    return squares / size - sum * sum / size / size;
  };
  for (int k = Layer::first_k(n); k <= Layer::last_k(n); ++k) {
    if (Layer::may_hold_solutions(n, k)) continue;
    const int queens = std::max(2 * k - n % 2, n - 2 * k + n % 2);
    std::vector<int> outermost_lines(queens);
    std::vector<int> closest_diagonals(queens);
    for (int i = 0; i < queens; ++i) {
      outermost_lines[i] = i % 2 == 0 ? i / 2 : n - 1 - i / 2;
      closest_diagonals[i] = 2 * i;
    }
    CAPTURE(n, k);
    CHECK(2 * variance(outermost_lines) < variance(closest_diagonals));
  }
}
