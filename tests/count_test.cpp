#include <nqueens/count.hpp>

#include <climits>
#include <cstdint>
#include <stdexcept>

#include "catch.hpp"
#include "naive.hpp"
#include "published_counts.hpp"

TEST_CASE("the plain counter gives the known counts for 1 to 12") {
  const int n = GENERATE(range(1, 13));
  CHECK(nqueens::detail::count_plain(n) == published_counts[n]);
}

TEST_CASE("the plain counter agrees with a naive search") {
  const int n = GENERATE(range(1, 11));
  std::uint64_t solutions = 0;
  naive::for_each_solution(n, [&](const naive::Queens&) { ++solutions; });
  CHECK(nqueens::detail::count_plain(n) == solutions);
}

TEST_CASE("count_solutions refuses sizes outside 1 to 28") {
  const int n = GENERATE(INT_MIN, -1, 0, 29, 32, INT_MAX);
  CHECK_THROWS_AS(nqueens::count_solutions(n), std::out_of_range);
}
