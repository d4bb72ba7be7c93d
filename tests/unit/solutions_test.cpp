#include <nqueens/solutions.hpp>

#include <stdexcept>
#include <vector>

#include "support/catch.hpp"
#include "support/naive.hpp"

namespace {

using Solutions = std::vector<std::vector<int>>;

Solutions first_solutions(int n, std::size_t most) {
  Solutions visited;
  nqueens::for_each_solution(n, [&](const std::vector<int>& columns) {
    visited.push_back(columns);
    return visited.size() < most;
  });
  return visited;
}

}  // namespace

TEST_CASE("the solutions are the naive search's and come in its order") {
  const int n = GENERATE(range(1, 10));
  CAPTURE(n);
  Solutions expected;
  naive::for_each_solution(n, [&](const naive::Queens& queens) {
    expected.emplace_back();
    for (const naive::Queen queen : queens) expected.back().push_back(queen.column);
  });
  CHECK(first_solutions(n, 1000) == expected);
}

TEST_CASE("the visits end when one returns false") {
  CHECK(first_solutions(8, 5).size() == 5);
  const Solutions first = first_solutions(28, 1);
  REQUIRE(first.size() == 1);
  for (int row = 0; row < 28; ++row) {
    CHECK(first[0].at(row) < 28);
    for (int above = 0; above < row; ++above)
      CHECK_FALSE(naive::attacks({row, first[0][row]}, {above, first[0][above]}));
  }
}

TEST_CASE("the caller's own visitor is called and keeps its state") {
  struct {
    int visits = 0;
    bool operator()(const std::vector<int>& /*columns*/) { return ++visits > 0; }
  } visitor;
  nqueens::for_each_solution(8, visitor);
  CHECK(visitor.visits == 92);
}

TEST_CASE("for_each_solution refuses sizes outside 1 to 28") {
  CHECK_THROWS_AS(first_solutions(GENERATE(-1, 0, 29), 1), std::out_of_range);
}
