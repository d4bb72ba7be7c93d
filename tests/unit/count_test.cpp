#include <nqueens/count.hpp>

#include <climits>
#include <cstdint>
#include <future>
#include <stdexcept>
#include <vector>

#include "support/catch.hpp"
#include "support/naive.hpp"
#include "support/published_counts.hpp"

TEST_CASE("the plain counter gives the known counts for 1 to 14") {
  const int n = GENERATE(range(1, 15));  // 14 is BOJ's largest case
  CAPTURE(n);
  CHECK(nqueens::detail::count_plain(n) == published_counts[n]);
}

TEST_CASE("the plain counter agrees with a naive search") {
  const int n = GENERATE(range(1, 11));
  CAPTURE(n);
  std::uint64_t solutions = 0;
  naive::for_each_solution(n, [&](const naive::Queens&) { ++solutions; });
  CHECK(nqueens::detail::count_plain(n) == solutions);
}

TEST_CASE("count_solutions refuses sizes outside 1 to 28") {
  const int n = GENERATE(INT_MIN, -1, 0, 29, 32, INT_MAX);
  CHECK_THROWS_AS(nqueens::count_solutions(n), std::out_of_range);
}

TEST_CASE("count_solutions may run on several threads at once") {
  const std::vector<int> sizes = {12, 13, 14, 14, 15};
  std::vector<std::future<std::uint64_t>> counts;
  counts.reserve(sizes.size());
  for (const int n : sizes)
    counts.push_back(std::async(std::launch::async, nqueens::count_solutions, n));
  for (std::size_t i = 0; i < sizes.size(); ++i) {
    const int n = sizes[i];
    CAPTURE(n);
    CHECK(counts[i].get() == published_counts[n]);
  }
}

TEST_CASE("count_solutions gives the first count that passes 32 bits") {
  CHECK(nqueens::count_solutions(19) == published_counts[19]);
}
