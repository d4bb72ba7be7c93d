// The join at its limits, on made-up rows that give exact numbers of placements.
#include <nqueens/join/join.hpp>
#include <nqueens/pass/supported.hpp>

#include <algorithm>
#include <numeric>
#include <stdexcept>
#include <vector>

#include "support/catch.hpp"

using namespace nqueens::detail;

namespace {

// Rows with no diagonal in common, except that the last square of each attacks the first of the
// next.
Rows far_rows(int how_many, int width) {
  Rows rows;
  for (int i = 0; i < how_many; ++i) rows.push_back({i * (width - 1), i * (width - 1), width});
  return rows;
}

// Gives strip s empties[s] placements without a queen, and joins them to the probes. All pairs fit,
// and go to their strip's first cell. Returns the fullest cell.
unsigned all_pairs(const Pass& pass, Packing packing, const std::vector<std::size_t>& empties,
                   const Rows& rows, const std::vector<LineSet>& column_sets) {
  std::vector<RankedSet> columns;
  columns.reserve(column_sets.size());
  for (const LineSet set : column_sets) columns.push_back({set, 0});
  StripPlan plan = {{}, {{0, 0}}};
  for (const std::size_t placements : empties) plan.row_sets.emplace_back(placements);
  const Blocks blocks(pass, plan, max_diagonals, rows, packing);
  Join join(pass, blocks, columns, small_batch);
  std::vector<Cell> cells(empties.size() * chunk_cells);
  join.run(rows, {cells.data(), chunk_cells});
  return *std::max_element(cells.begin(), cells.end());
}

// On two far rows each pair of columns has two placements, but the outermost pair has one.
unsigned all_pairs(const Pass& pass, Packing packing, std::size_t empties, std::size_t probes) {
  std::vector<LineSet> sets = sets_of_size(14, 2);
  sets.resize(probes / 2);
  if (probes % 2 == 1) sets.push_back(1 | 1 << 14);
  return all_pairs(pass, packing, {empties}, far_rows(2, 15), sets);
}

int depth_of(const Bundle& bundle) {
  int depth = 0;
  for (const Bundle& inner : bundle.inner) depth = std::max(depth, 1 + depth_of(inner));
  return depth;
}

}  // namespace

TEST_CASE("no pair is lost where a group or block or run of probes is just full") {
  const Packing packing = GENERATE(Packing::groups, Packing::singles);
  for (const Pass* pass : supported_passes()) {
    for (const std::size_t placements : {0, 1, 7, 8, 9, 511, 512, 513}) {
      for (const std::size_t probes : {1, 7, 8, 9, 29, 30, 31, 32, 33, 60, 63, 64, 65, 127}) {
        CAPTURE(packing, pass->name(), placements, probes);
        CHECK(all_pairs(*pass, packing, placements, probes) == placements * probes);
      }
    }
  }
}

TEST_CASE("a cell holds 65534 and any more is an error") {
  const Packing packing = GENERATE(Packing::groups, Packing::singles);
  for (const Pass* pass : supported_passes()) {
    CAPTURE(packing, pass->name());
    CHECK(all_pairs(*pass, packing, 65534, 1) == 65534);
    CHECK_THROWS_AS(all_pairs(*pass, packing, 65535, 1), std::overflow_error);
    CHECK_THROWS_AS(all_pairs(*pass, packing, 512, 130), std::overflow_error);
  }
}

TEST_CASE("an overflow within one group is an error wherever the group lies in its block") {
  const Packing packing = GENERATE(Packing::groups, Packing::singles);
  const std::size_t group = GENERATE(range<std::size_t>(0, block_groups));
  std::vector<std::size_t> empties(block_groups, 1);
  empties[group] = 8;
  for (const Pass* pass : supported_passes()) {
    CAPTURE(packing, group, pass->name());
    // Six columns without the first have 720 placements.
    std::vector<LineSet> sets = sets_of_size(9, 6);
    for (LineSet& set : sets) set <<= 1;
    sets.resize(12);
    CHECK_THROWS_AS(all_pairs(*pass, packing, empties, far_rows(6, 10), sets), std::overflow_error);
    sets.pop_back();
    CHECK(all_pairs(*pass, packing, empties, far_rows(6, 10), sets) == 8 * 11 * 720);
  }
}

TEST_CASE("a full cell is noticed wherever it waits for its 1") {
  const std::size_t full = GENERATE(range<std::size_t>(0, 70));
  std::vector<Cell> cells(70);
  cells[full] = full_cell - 1;
  Pending pending;
  std::size_t complaints = 0;
  for (Cell& cell : cells) complaints += pending.add(&cell) ? 0 : 1;
  complaints += pending.finish() ? 0 : 1;
  CHECK(complaints == 1);
  CHECK(std::accumulate(cells.begin(), cells.end(), 0) == full_cell + 69);
}

// On like rows, the 7! placements with one column set all hold the same 14 diagonals, and fit each
// probe in other columns. Two such sets have 12 diagonals in common.
TEST_CASE("bundles may nest as deep as their placements have diagonals") {
  const Packing packing = GENERATE(Packing::groups, Packing::singles);
  const bool fills_the_stack = GENERATE(false, true);  // or else few probes pass the first bundle
  const Rows rows(3, {0, 20, 15});
  std::vector<RankedSet> columns;
  std::vector<Cell> expected;
  for (const LineSet set : sets_of_size(15, 3)) {
    if (!fills_the_stack && (set & 1) == 0 && set >> 8 != 0x60) continue;
    columns.push_back({set, static_cast<std::uint16_t>(columns.size())});
    const int fitting_sets = ((set & 0x7f) == 0 ? 1 : 0) + ((set & 0xbf) == 0 ? 1 : 0);
    expected.push_back(static_cast<Cell>(fitting_sets * 5040 * 6));
  }
  for (const Pass* pass : supported_passes()) {
    const StripPlan plan = {{{Rows(7, {0, 20, 8})}}, {{0x7f, 0}, {0xbf, 0}}};
    const Blocks blocks(*pass, plan, max_diagonals, rows, packing);
    REQUIRE(depth_of(blocks.root()) == 14);
    std::vector<Cell> cells(512);
    Join(*pass, blocks, columns, small_batch).run(rows, {cells.data(), cells.size()});
    cells.resize(expected.size());
    CHECK(cells == expected);
  }
}

TEST_CASE("batches of any size hold the same placements in order of rank") {
  std::vector<RankedSet> columns;
  for (const LineSet set : sets_of_size(7, 5))
    columns.push_back({set, static_cast<std::uint16_t>(columns.size())});
  const Rows rows = {{0, 26, 7}, {1, 25, 7}, {3, 23, 7}, {4, 22, 7}, {6, 20, 7}};
  const auto list = [&](const Pass& pass, std::size_t batch_size) {
    std::vector<Placement> all;
    Lister(pass, columns, batch_size).list(rows, [&](Placements batch) {
      CHECK(static_cast<std::size_t>(batch.last - batch.first) <= batch_size + 1);
      CHECK(std::is_sorted(batch.first, batch.last,
                           [](Placement a, Placement b) { return rank_of(a) < rank_of(b); }));
      CHECK(*batch.last == end_mark);
      all.insert(all.end(), batch.first, batch.last);
    });
    std::sort(all.begin(), all.end());
    return all;
  };
  for (const Pass* pass : supported_passes()) {
    const std::vector<Placement> whole = list(*pass, small_batch);
    REQUIRE(whole.size() > 200);
    for (const std::size_t size : {1, 7, 64, 200}) CHECK(list(*pass, size) == whole);
  }
}

TEST_CASE("the join refuses what it cannot pack") {
  const auto refuses = [](Packing packing, const Rows& rows, const std::vector<LineSet>& sets) {
    CHECK_THROWS_AS(all_pairs(fastest_pass(), packing, {1}, rows, sets), std::invalid_argument);
  };
  refuses(Packing::groups, far_rows(1, 4), {1, 3});
  refuses(Packing::groups, far_rows(1, 4), {1, 1});
  refuses(Packing::groups, far_rows(1, 4), {1 << 4});
  refuses(Packing::groups, far_rows(1, 16), {1 << 15});
  refuses(Packing::groups, far_rows(2, 4), {1});
  refuses(Packing::groups, Rows(9, {0, 0, 9}), {first_lines(9)});
  refuses(Packing::singles, Rows(13, {0, 0, 13}), {first_lines(13)});
  CHECK_THROWS_AS(Lister(fastest_pass(), {{1, 1}, {2, 0}}), std::invalid_argument);
}
