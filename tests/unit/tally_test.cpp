// Tallies against a naive search, on boards too large to count in a test.
#include <nqueens/pass/supported.hpp>
#include <nqueens/split/tally.hpp>

#include <algorithm>
#include <cstdint>
#include <random>
#include <vector>

#include "support/catch.hpp"
#include "support/naive_cells.hpp"

using namespace nqueens::detail;

namespace {

using CellList = std::vector<std::uint64_t>;

// Lists cell_at(e, b, p) for each of the plan's even rows, block columns and probe columns.
template <class CellAt>
CellList list_cells(const TallyPlan& plan, const CellAt& cell_at) {
  CellList cells;
  for (std::size_t e = 0; e < plan.even_rows.size(); ++e) {
    for (std::size_t b = 0; b < plan.block_columns.size(); ++b) {
      for (std::size_t p = 0; p < plan.probe_columns.size(); ++p) cells.push_back(cell_at(e, b, p));
    }
  }
  return cells;
}

CellList naive_cells(const TallyPlan& plan, LineSet odd_rows) {
  return list_cells(plan, [&](std::size_t e, std::size_t b, std::size_t p) {
    naive::Lines columns = {plan.block_columns[b], plan.probe_columns[p]};
    if (plan.colour == Colour::black) std::swap(columns[0], columns[1]);
    return naive::cell(plan.n, static_cast<int>(plan.colour), {plan.even_rows[e], odd_rows},
                       columns);
  });
}

// Checks each pass and packing, reusing one Tally for all of `odd_row_sets`.
void check_tallies(const TallyPlan& plan, const std::vector<LineSet>& odd_row_sets) {
  std::vector<CellList> expected;
  expected.reserve(odd_row_sets.size());
  for (const LineSet odd_rows : odd_row_sets) expected.push_back(naive_cells(plan, odd_rows));
  REQUIRE(*std::max_element(expected[0].begin(), expected[0].end()) > 0);
  for (const Pass* pass : supported_passes()) {
    for (const Packing packing : {Packing::groups, Packing::singles}) {
      if (size_of(odd_row_sets[0]) > 2 * static_cast<int>(most_pairs(packing))) continue;
      CAPTURE(plan.n, plan.colour, pass->name(), packing);
      const Blocks blocks = pack(*pass, plan, packing);
      Tally tally(*pass, plan, blocks);
      const auto cell_at = [&](std::size_t e, std::size_t b, std::size_t p) {
        return tally.cells(e).strip(b)[p];
      };
      for (std::size_t i = 0; i < expected.size(); ++i) {
        tally.fill(odd_row_sets[i]);
        const bool cells_match = list_cells(plan, cell_at) == expected[i];  // too long to print
        CHECK(cells_match);
      }
    }
  }
}

std::vector<LineSet> random_sets(std::mt19937& random, int width, int size, std::size_t most) {
  std::vector<LineSet> sets = sets_of_size(width, size);
  std::shuffle(sets.begin(), sets.end(), random);
  sets.resize(std::min(most, sets.size()));
  return sets;
}

}  // namespace

TEST_CASE("tallies of sparse row sets match a naive search for 19 to 28") {
  const int n = GENERATE(range(19, 29));
  const Colour colour = GENERATE(Colour::white, Colour::black);
  const bool is_white = colour == Colour::white;
  std::mt19937 random(2 * n + static_cast<int>(colour));
  const int block_queens = static_cast<int>(random() % 4);
  const int probe_queens = 4 - block_queens;
  const int evens = (n + 1) / 2;
  const int odds = n / 2;
  check_tallies({n, colour, random_sets(random, evens, block_queens, 2),
                 random_sets(random, is_white ? evens : odds, block_queens, 60),
                 random_sets(random, is_white ? odds : evens, probe_queens, 300)},
                random_sets(random, odds, probe_queens, 2));
}

TEST_CASE("tallies are right in the corners of the largest boards") {
  const LineSet edges = 1 | 1 << 13;
  for (const Colour colour : {Colour::white, Colour::black}) {
    check_tallies({28, colour, {edges}, sets_of_size(14, 2), sets_of_size(14, 2)}, {edges});
  }
  check_tallies({27, Colour::white, {edges}, sets_of_size(14, 2), {0}}, {0});
  check_tallies({27, Colour::black, {edges}, sets_of_size(13, 2), {0}}, {0});
}

TEST_CASE("tallies are right for every number of queens in a quarter") {
  const int queens = GENERATE(range(1, max_queens + 1));
  CAPTURE(queens);
  const LineSet lines = first_lines(queens) << 1;
  const LineSet shifted = (lines ^ 2) | 1 << 13;
  check_tallies({28, Colour::white, {1}, {1 << 1, 1 << 4}, {lines, shifted}}, {lines});
  check_tallies({28, Colour::black, {lines}, {lines, shifted}, {1 << 1, 1 << 4}}, {1});
}

TEST_CASE("tallies are right at the highest ranks") {
  check_tallies({28, Colour::black, {1}, {1}, sets_of_size(14, 7)}, {0x3f80});
}

TEST_CASE("a strip's number may pass 15 bits") {
  check_tallies({28, Colour::white, sets_of_size(14, 3), sets_of_size(10, 3), {1}}, {1});
}

TEST_CASE("the largest cell known holds 30470") {
  CHECK(naive::cell(28, 0, {0x381f, 0x3e07}, {0x31a7, 0x3363}) == 30470);
  for (const Pass* pass : supported_passes()) {
    const TallyPlan plan = {28, Colour::white, {0x381f}, {0x31a7}, {0x3363}};
    const Blocks blocks = pack(*pass, plan, best_packing(plan.n, plan.queens()));
    Tally tally(*pass, plan, blocks);
    tally.fill(0x3e07);
    CHECK(tally.cells(0).strip(0)[0] == 30470);
  }
}

TEST_CASE("skipping saves steps and loses no placement") {
  const LineSet odd_rows = 0x1d3;
  const TallyPlan plan = {19, Colour::white, {0x32b, 0x35a}, sets_of_size(10, 6), {0x14f, 0x1b5}};
  check_tallies(plan, {odd_rows});

  std::uint64_t packed = 0;
  for (const LineSet rows : plan.even_rows) {
    for (const LineSet columns : plan.block_columns)
      packed += naive::cell(19, 0, {rows, 0}, {columns, 0});
  }
  std::uint64_t probes = 0;
  for (const LineSet columns : plan.probe_columns)
    probes += naive::cell(19, 0, {0, odd_rows}, {0, columns});
  const std::uint64_t unskipped = packed / block_size * probes;
  const auto steps = [&](Packing packing) {
    const Blocks blocks = pack(fastest_pass(), plan, packing);
    return Tally(fastest_pass(), plan, blocks).fill(odd_rows);
  };
  CHECK(steps(Packing::groups) < unskipped / 2);
  CHECK(steps(Packing::singles) < unskipped / 4);
}
