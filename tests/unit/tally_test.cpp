// Tallies against a naive enumeration, on boards too large to count in a test.
#include <nqueens/tally.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <random>
#include <stdexcept>
#include <utility>
#include <vector>

#include "support/catch.hpp"
#include "support/naive.hpp"
#include "support/passes.hpp"

using namespace nqueens::detail;

namespace {

// Placements by the column sets of their even-row and odd-row queens.
using Counts = std::map<std::pair<LineSet, LineSet>, unsigned>;

bool has(const std::vector<LineSet>& sets, LineSet set) {
  return std::find(sets.begin(), sets.end(), set) != sets.end();
}

LineSet all_of(const std::vector<LineSet>& sets) {
  LineSet lines = 0;
  for (const LineSet set : sets) lines |= set;
  return lines;
}

using LineSets = std::array<LineSet, 2>;  // the even lines and the odd lines

// The lines that are tallied together with `lines`. The flip needs no extra line, so the wrap is
// checked against the real board.
std::vector<LineSets> with_flip(int n, LineSets lines) {
  if (n % 2 == 1 || (lines[even] & 1) == 0) return {lines};
  const LineSets flip = {naive::flipped_set(n, even, lines[even]),
                         naive::flipped_set(n, odd, lines[odd])};
  if (flip[even] == lines[even]) return {lines};
  return {lines, flip};
}

std::vector<int> listed(int n, LineSets lines) {
  std::vector<int> list;
  for (int line = 0; line < n; ++line) {
    if ((lines[line % 2] >> line / 2 & 1) != 0) list.push_back(line);
  }
  return list;
}

Counts naive_counts(const TallyPlan& plan, LineSet even_rows, LineSet odd_rows) {
  const Parity blocks = plan.colour;
  const Parity probes = blocks == even ? odd : even;
  LineSets usable = {};
  usable[blocks] = all_of(plan.block_columns);
  usable[probes] = all_of(plan.probe_columns);
  if (plan.n % 2 == 0 && (usable[even] & 1) != 0) {
    for (const Parity parity : {even, odd})
      usable[parity] |= naive::flipped_set(plan.n, parity, usable[parity]);
  }
  const auto allowed = [&](naive::Queen queen) {
    return (queen.row + queen.column) % 2 == plan.colour &&
           (usable[queen.column % 2] >> queen.column / 2 & 1) != 0;
  };
  Counts counts;
  const auto add = [&](const naive::Queens& queens) {
    LineSets held = {};
    for (const naive::Queen queen : queens) held[queen.column % 2] |= 1U << queen.column / 2;
    for (const LineSets columns : with_flip(plan.n, held))
      ++counts[{columns[blocks], columns[probes]}];
  };
  for (const LineSets rows : with_flip(plan.n, {even_rows, odd_rows})) {
    naive::Queens placed;
    naive::place(plan.n, listed(plan.n, rows), allowed, add, placed);
  }
  for (auto it = counts.begin(); it != counts.end();) {
    const auto [block, probe] = it->first;
    const bool wanted = has(plan.block_columns, block) && has(plan.probe_columns, probe);
    it = wanted ? std::next(it) : counts.erase(it);
  }
  return counts;
}

Counts tallied_counts(const Tally& tally, const TallyPlan& plan, std::size_t e) {
  Counts counts;
  for (std::size_t b = 0; b < plan.block_columns.size(); ++b) {
    for (std::size_t p = 0; p < plan.probe_columns.size(); ++p) {
      const Cell cell = tally.row(e, b)[p];
      if (cell != 0) counts[{plan.block_columns[b], plan.probe_columns[p]}] = cell;
    }
  }
  return counts;
}

// Checks each pass with each batch size, reusing one Tally for all of `odd_row_sets`.
void check_tallies(const TallyPlan& plan, const std::vector<LineSet>& odd_row_sets,
                   const std::vector<std::size_t>& batches = {1 << 22}) {
  std::vector<Counts> expected;
  for (const LineSet odd_rows : odd_row_sets) {
    for (const LineSet rows : plan.even_rows)
      expected.push_back(naive_counts(plan, rows, odd_rows));
  }
  REQUIRE(expected != std::vector<Counts>(expected.size()));
  for (const Pass& pass : available_passes()) {
    for (const std::size_t batch : batches) {
      CAPTURE(plan.n, plan.colour, pass.name(), batch);
      Tally tally(pass, plan, batch);
      std::vector<Counts> actual;
      for (const LineSet odd_rows : odd_row_sets) {
        tally.count(odd_rows);
        for (std::size_t e = 0; e < plan.even_rows.size(); ++e) {
          actual.push_back(tallied_counts(tally, plan, e));
        }
      }
      const bool tallies_match = actual == expected;  // too long for Catch2 to print
      CHECK(tallies_match);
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

TEST_CASE("tallies of sparse row sets match a naive enumeration for 19 to 28") {
  const int n = GENERATE(range(19, 29));
  const Parity colour = GENERATE(even, odd);
  std::mt19937 random(2 * n + colour);
  const int block_queens = static_cast<int>(random() % 4);
  const int probe_queens = 4 - block_queens;
  const int evens = (n + 1) / 2;
  const int odds = n / 2;
  check_tallies({n, colour, random_sets(random, evens, block_queens, 2),
                 random_sets(random, colour == even ? evens : odds, block_queens, 300),
                 random_sets(random, colour == even ? odds : evens, probe_queens, 900)},
                random_sets(random, odds, probe_queens, 2), {1 << 22, 100});
}

TEST_CASE("tallies are right in the corners of the largest boards") {
  const Parity colour = GENERATE(even, odd);
  const LineSet edges = 1 | 1 << 13;
  check_tallies({28, colour, {edges}, sets_of_size(14, 2), sets_of_size(14, 2)}, {edges});
  check_tallies({27, colour, {edges}, sets_of_size(14 - colour, 2), sets_of_size(13 + colour, 0)},
                {0});
}

TEST_CASE("tallies are right for every number of row pairs") {
  const int queens = GENERATE(5, 8, 9, 12, 13);
  const int n = std::max(20, 2 * queens);
  check_tallies({n, even, {1}, {1 << 1, 1 << 4}, {first_lines(queens)}}, {first_lines(queens)});
}

TEST_CASE("tallies are right at the highest column rank") {
  std::vector<LineSet> columns = sets_of_size(14, 7);
  const LineSet rows = 0x3f80;
  const TallyPlan last_only = {28, odd, {1}, {1}, {columns.back()}};
  const Counts expected = naive_counts(last_only, 1, rows);
  REQUIRE(expected.size() == 1);
  for (const Pass& pass : available_passes()) {
    Tally tally(pass, {28, odd, {1}, {1}, columns});
    tally.count(rows);
    CHECK(tally.row(0, 0)[columns.size() - 1] == expected.begin()->second);
  }
}

// Dense enough for long runs of blocks to share diagonals, and so to skip probes.
TEST_CASE("skipping probes on shared diagonals loses no placement") {
  const Parity colour = GENERATE(even, odd);
  check_tallies({16, colour, sets_of_size(8, 5), sets_of_size(8, 5), sets_of_size(8, 3)}, {0x1c});
}

// An 8 x 8 quarter has 92 full placements, and each is at peace with every empty placement.
TEST_CASE("counts pass 8 bits intact, and are an error before they pass 16") {
  for (const Pass& pass : available_passes()) {
    const auto join_with_empty = [&](std::size_t copies) {
      std::vector<Cell> row(cells_per_vector);
      std::vector<std::vector<Diagonals>> lists = {std::vector<Diagonals>(copies, 0)};
      Join(pass, 16, even, {0xff}, 1000).run(make_blocks(16, even, lists, row.data(), 0), 0xff);
      return row[0];
    };
    CHECK(join_with_empty(356) == 356 * 92);
    CHECK_THROWS_AS(join_with_empty(713), std::overflow_error);
  }
}
