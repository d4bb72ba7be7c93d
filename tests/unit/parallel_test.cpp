#include <nqueens/parallel.hpp>

#include <cstdint>

#include "support/catch.hpp"
#include "support/published_counts.hpp"

using namespace nqueens::detail;

namespace {

Means on(unsigned threads) {
  return {nqueens::detail::fastest_pass(), threads, [](double) {}};
}

}  // namespace

TEST_CASE("the count does not depend on the number of threads") {
  const int n = GENERATE(15, 17);
  const unsigned threads = GENERATE(1, 2, 3, 40);
  CHECK(count_part(n, whole_count, on(threads)) == published_counts[n]);
}

TEST_CASE("the parts add up to the count on any number of threads") {
  const auto [n, parts] =
      GENERATE(table<int, std::uint32_t>({{1, 2}, {3, 4}, {8, 1000}, {13, 7}, {15, 16}, {16, 5}}));
  std::uint64_t total = 0;
  for (std::uint32_t index = 1; index <= parts; ++index) {
    total += count_part(n, {index, parts}, on(1 + index % 4));
  }
  CHECK(total == published_counts[n]);
}

// Users add up parts from different machines, and are told only to match the version.
TEST_CASE("a part's share changes only with the version") {
  CHECK(count_part(16, {2, 3}, on(1)) == 5865450);
  CHECK(count_part(17, {5, 7}, on(1)) == 17813242);
}

TEST_CASE("a part's share may pass 32 bits") {
  CHECK(count_part(19, whole_count, on(2)) == published_counts[19]);
}
