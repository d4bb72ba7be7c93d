// The weights alone, with no tally involved.
#include <nqueens/symmetry.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <numeric>
#include <vector>

#include "support/catch.hpp"
#include "support/naive.hpp"

using namespace nqueens::detail;

namespace {

std::vector<Band> all_bands(int n, std::size_t band_size) {
  std::vector<Band> bands;
  for (int k = Layer::first_k(n); k <= Layer::last_k(n); ++k) {
    const Layer layer(n, k, band_size);
    for (std::size_t index = 0; index < layer.bands(); ++index) bands.push_back(layer.band(index));
  }
  return bands;
}

unsigned weight_of(const WeightedSets& visited, LineSet set) {
  const auto found = std::find(visited.sets.begin(), visited.sets.end(), set);
  return found == visited.sets.end() ? 0 : visited.weights[found - visited.sets.begin()];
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
    total +=
        weight_of(band.even_rows, rows[0]) * weight_of(band.odd_rows, rows[1]) *
        std::min(weight_of(band.even_columns, columns[0]), weight_of(band.odd_columns, columns[1]));
  }
  return total;
}

// The weight of all the combinations that a band counts, the flips of an even board included.
std::uint64_t weight_of(Band band) {
  for (WeightedSets* visited : {&band.even_rows, &band.even_columns}) {
    for (std::size_t i = visited->sets.size(); band.n % 2 == 0 && i-- > 0;) {
      const LineSet flip = naive::flipped_set(band.n, 0, visited->sets[i]);
      if (flip != visited->sets[i]) visited->add(flip, visited->weights[i]);
    }
  }
  const auto sum = [](const WeightedSets& visited) {
    return std::accumulate(visited.weights.begin(), visited.weights.end(), std::uint64_t{0});
  };
  std::uint64_t columns = 0;
  for (unsigned floor = 1; floor <= 4; ++floor) {
    const auto reaching = [floor](const WeightedSets& visited) -> std::uint64_t {
      return std::count_if(visited.weights.begin(), visited.weights.end(),
                           [floor](unsigned weight) { return weight >= floor; });
    };
    columns += reaching(band.even_columns) * reaching(band.odd_columns);
  }
  return sum(band.even_rows) * sum(band.odd_rows) * columns;
}

std::uint64_t choose(int n, int k) { return k == 0 ? 1 : choose(n - 1, k - 1) * n / k; }

}  // namespace

TEST_CASE("the eight images of every naive solution weigh eight") {
  const int n = GENERATE(1, 4, 5, 6, 7, 8, 9, 10, 11, 12);
  const std::size_t band_size = GENERATE(1, 3, 12);
  CAPTURE(n, band_size);
  const std::vector<Band> bands = all_bands(n, band_size);
  std::map<unsigned, int> solutions_by_weight;
  naive::for_each_solution(n, [&](naive::Queens image) {
    unsigned weight = 0;
    for (int step = 0; step < 8; ++step) {  // two reflections in turn reach every image
      weight += weight_of(bands, image);
      for (naive::Queen& queen : image) {
        queen = step % 2 == 0 ? naive::Queen{queen.column, queen.row}
                              : naive::Queen{queen.row, n - 1 - queen.column};
      }
    }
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
