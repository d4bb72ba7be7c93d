#include <nqueens/parallel.hpp>

#include <algorithm>
#include <cstdint>
#include <stdexcept>
#include <vector>

#include "support/catch.hpp"
#include "support/published_counts.hpp"

using namespace nqueens::detail;

TEST_CASE("the counts do not depend on the number of threads") {
  const int n = GENERATE(1, 2, 8, 15, 17);
  const unsigned threads = GENERATE(1, 2, 3, 40);
  CAPTURE(n, threads);
  CHECK(nqueens::count_solutions(n, threads) == published_counts[n]);
  CHECK(nqueens::count_unique(n, threads) == published_symmetric[n].unique);
}

TEST_CASE("the counts refuse a bad size and zero threads") {
  const auto example = GENERATE(table<int, unsigned>({{0, 1}, {-1, 2}, {29, 2}, {8, 0}, {28, 0}}));
  const int n = std::get<0>(example);
  const unsigned threads = std::get<1>(example);
  CHECK_THROWS_AS(nqueens::count_solutions(n, threads), std::out_of_range);
  CHECK_THROWS_AS(nqueens::count_unique(n, threads), std::out_of_range);
}

TEST_CASE("the parts add up to the count on any number of threads") {
  const auto [n, parts] =
      GENERATE(table<int, std::uint32_t>({{1, 2}, {3, 4}, {8, 1000}, {13, 7}, {15, 16}, {16, 5}}));
  CAPTURE(n, parts);
  Observer nobody;
  std::uint64_t total = 0;
  for (std::uint32_t index = 1; index <= parts; ++index) {
    total += count_part(n, {index, parts}, {fastest_pass(), 1 + index % 4, nobody});
  }
  CHECK(total == published_counts[n]);
}

TEST_CASE("a part's share may pass 32 bits") {
  CHECK(nqueens::count_solutions(19, 2) == published_counts[19]);
}

TEST_CASE("threads that work on the same tiles of a band give the published count") {
  const int n = GENERATE(14, 15);
  const unsigned threads = GENERATE(1, 2, 7, 64);
  CAPTURE(n, threads);
  Ranges ranges = ranges_of_part(n, whole_count);
  for (Range& range : ranges) {
    const Band band = Layer(n, range.k).band(range.band);
    const auto at_most = [](std::size_t hands, std::size_t sets) { return std::min(hands, sets); };
    range.tiling = {at_most(2, band.even_rows.size()), at_most(3, band.even_columns.size()),
                    at_most(2, band.odd_columns.size())};
    range.tile_cost.unit = 1e9;  // so that all the threads start
  }
  Observer nobody;
  CHECK(count_ranges(ranges, {fastest_pass(), threads, nobody}) == published_counts[n]);
  std::uint64_t without_threads = 0;
  for (const Range& range : ranges) without_threads += count_range(fastest_pass(), range);
  CHECK(without_threads == published_counts[n]);
}

TEST_CASE("a tile counts each unit once and does not begin with its quickest ones") {
  TileJob job = {&fastest_pass(), all_work(GENERATE(26, 28))[0][0], 0};
  CHECK(job.unit_at(0) + job.unit_at(1) > job.range.units() / 2);

  const Range whole = job.range;
  for (std::size_t last = 1; last <= whole.last; ++last) {
    job.range = whole.cut(last / 8, last);
    std::vector<int> visits(job.range.units());
    for (std::size_t turn = 0; turn < visits.size(); ++turn)
      ++visits.at(job.unit_at(turn) - job.range.first);
    REQUIRE(visits == std::vector<int>(visits.size(), 1));
  }
}

// The observer ends the count by throwing, and so learns how many threads it had.
TEST_CASE("both searches use the threads that they are given") {
  struct Witness : Observer {
    std::size_t threads = 0;
    void on_progress(double /*fraction_done*/) override { throw std::domain_error("enough"); }
    void on_failure(const std::exception_ptr& /*failure*/, std::size_t started) noexcept override {
      threads = started;
    }
  } of_all, of_symmetric;
  CHECK_THROWS_AS(count_part(22, whole_count, {fastest_pass(), 3, of_all}), std::domain_error);
  CHECK(of_all.threads == 3);
  CHECK_THROWS_AS(unique_among(25, 0, {fastest_pass(), 3, of_symmetric}), std::domain_error);
  CHECK(of_symmetric.threads == 3);
}
