#include <nqueens/unique.hpp>

#include <algorithm>
#include <cstdint>
#include <set>
#include <stdexcept>
#include <vector>

#include "support/catch.hpp"
#include "support/naive.hpp"
#include "support/published_counts.hpp"

using namespace nqueens::detail;

TEST_CASE("unique counts equal the number of canonical forms") {
  const int n = GENERATE(range(1, 13));
  CAPTURE(n);
  std::set<std::vector<int>> forms;
  naive::for_each_solution(n, [&](const naive::Queens& solution) {
    std::vector<int> least(n, n);
    for (const naive::Queens& image : naive::images(n, solution)) {
      std::vector<int> columns(n);
      for (const naive::Queen queen : image) columns[queen.row] = queen.column;
      least = std::min(least, columns);
    }
    forms.insert(least);
  });
  CHECK(nqueens::count_unique(n) == forms.size());
}

TEST_CASE("unique counts are the published ones up to 18") {
  const int n = GENERATE(range(1, 19));
  CAPTURE(n);
  CHECK(nqueens::count_unique(n) == published_symmetric[n].unique);
}

TEST_CASE("count_unique refuses sizes outside 1 to 28") {
  CHECK_THROWS_AS(nqueens::count_unique(GENERATE(-1, 0, 29)), std::out_of_range);
}

TEST_CASE("half and quarter turns keep the published numbers of solutions up to 24") {
  const int n = GENERATE(range(2, 25));
  CAPTURE(n);
  HalfTurnSearch search(n);
  Symmetric kept = {0, 0};
  for (int column = 0; column < n / 2; ++column) {
    const Symmetric more = search.count_from(column);
    kept = {kept.half_turn + more.half_turn, kept.quarter_turn + more.quarter_turn};
  }
  CHECK(kept.half_turn == published_symmetric[n].half_turn);
  CHECK(kept.quarter_turn == published_symmetric[n].quarter_turn);
}

TEST_CASE("the published counts give the unique ones up to 28 and their neighbours are refused") {
  const int n = GENERATE(range(2, 29));
  CAPTURE(n);
  const PublishedSymmetric published = published_symmetric[n];
  const std::uint64_t kept = Symmetric{published.half_turn, published.quarter_turn}.by_all_turns();
  CHECK(classes_of(n, published_counts[n], kept) == published.unique);
  for (std::uint64_t error = 1; error < 8; ++error)
    CHECK_THROWS_AS(classes_of(n, published_counts[n] + error, kept), std::invalid_argument);
}
