#pragma once
// Lists the placements on some rows, sorted by their columns. Those that hold a column set are
// the ones that hold it less one column, with a queen added there on the next row.

#include <algorithm>

#include "../base/require.hpp"
#include "../pass/pass.hpp"
#include "buffer.hpp"
#include "lines.hpp"

namespace nqueens { namespace detail {

using Rows = std::vector<Row>;

// Several column sets may have one rank.
struct RankedSet {
  LineSet columns;
  std::uint16_t rank;
};

constexpr int max_diagonals = 63;  // a word has a bit for one more, which no queen holds

constexpr std::size_t small_batch = std::size_t{1} << 18;  // placements

class Lister {
 public:
  // The `wanted` sets are distinct, of one size, and sorted by rank. The lists take at most twice
  // the memory of `batch_size` placements.
  NQUEENS_COLD Lister(const Pass& pass, std::vector<RankedSet> wanted,
                      std::size_t batch_size = small_batch)
      : pass_(pass), queens_(size_of(wanted.at(0).columns)), batch_size_(batch_size) {
    for (const RankedSet set : wanted) columns_ |= set.columns;
    require_listable(wanted);
    std::vector<std::uint16_t> list_of(columns_ + 1);
    for (const RankedSet set : wanted) require(list_of[set.columns]++ == 0, "a set comes twice");
    for (int queens = queens_; queens >= 0; --queens) wanted = plan_level(queens, wanted, list_of);
  }

  // Calls visit(placements) with one or more batches, each sorted by rank and marked at its end.
  template <class Visit>
  void list(const Rows& rows, const Visit& visit) {
    start(rows);
    for (int queens = 0; queens >= 0;) {
      if (queens == queens_) visit(levels_[queens].placements());
      const bool has_grown = queens < queens_ && grow_batch(queens + 1, rows[queens]);
      queens += has_grown ? 1 : -1;
    }
  }

  // During a visit, where a diagonal crosses the rows.
  Crossings crossings(int diagonal) const { return crossings_[diagonal]; }

 private:
  // One batch of the placements on the first few rows, in a list for each column set.
  struct Level {
    std::size_t lists;
    Buffer<Extension> extensions;  // which make the lists, one for each of their columns
    std::size_t extended;          // how many of those earlier batches have used
    Crossings rising[no_column];   // of the last row's squares, with the rows before
    Crossings falling[no_column];
    Buffer<Placement> room;
    Buffer<const Placement*> borders;

    Placements placements() const { return {borders.data()[0], borders.data()[lists]}; }
  };

  static std::uint16_t narrow(std::size_t value) { return static_cast<std::uint16_t>(value); }

  void require_listable(const std::vector<RankedSet>& wanted) const {
    require(queens_ <= max_queens, "too many queens for a placement");
    require(columns_ <= first_lines(no_column), "a column does not fit a hex digit");
    std::size_t rank = 0;
    for (const RankedSet set : wanted) {
      require(size_of(set.columns) == queens_, "column sets differ in size");
      require(set.rank >= rank && set.rank < max_ranks, "ranks are out of order or too many");
      rank = set.rank;
    }
  }

  // Notes how a level's lists, one for each of `sets`, grow from those with one column less, and
  // returns these smaller sets. `list_of` gives each of them the number of its list, from 1.
  std::vector<RankedSet> plan_level(int queens, const std::vector<RankedSet>& sets,
                                    std::vector<std::uint16_t>& list_of) {
    Level& level = levels_[queens];
    level.lists = sets.size();
    level.borders.reserve(level.lists + 1);
    Extension* next = level.extensions.reserve(level.lists * queens);
    std::vector<RankedSet> smaller;
    for (std::size_t to = 0; to < sets.size(); ++to) {
      for (LineSet rest = sets[to].columns; rest != 0; rest &= rest - 1) {
        const unsigned column = lowest_index(rest);
        const LineSet from = sets[to].columns ^ (LineSet{1} << column);
        if (list_of[from] == 0) {
          smaller.push_back({from, 0});
          list_of[from] = narrow(smaller.size());
        }
        const Placement rank = Placement{sets[to].rank} << rank_shift;
        const Placement digit = Placement{column} << 4 * (queens - 1);
        *next++ = {narrow(list_of[from] - 1), narrow(to), narrow(column), rank | digit};
      }
    }
    return smaller;
  }

  NQUEENS_OUTLINE void start(const Rows& rows) {
    require(static_cast<int>(rows.size()) == queens_, "rows and columns differ in number");
    std::fill_n(crossings_, max_diagonals, ~Crossings{0});
    for (int i = 0; i < queens_; ++i) {
      require(columns_ <= first_lines(rows[i].width), "a row is too short");
      require(rows[i].width <= no_column, "a row is too long");
      Level& level = levels_[i + 1];
      for (int j = 0; j < rows[i].width; ++j) {
        const Crossings digit_j = ~(static_cast<Crossings>(j ^ no_column) << 4 * i);
        level.rising[j] = crossings_[rows[i].rising + j];
        level.falling[j] = crossings_[rows[i].falling + j];
        crossings_[rows[i].rising + j] &= digit_j;
        crossings_[rows[i].falling + j] &= digit_j;
      }
      level.extended = 0;
    }
    Placement* no_queens = levels_[0].room.reserve(1 + list_slack);
    *no_queens = 0;
    mark_end(no_queens + 1);
    levels_[0].borders.data()[0] = no_queens;
    levels_[0].borders.data()[1] = no_queens + 1;
  }

  // Grows a level's next batch from that of the level before. Returns false when there is no more.
  NQUEENS_OUTLINE bool grow_batch(int queens, Row row) {
    const Level& before = levels_[queens - 1];
    Level& level = levels_[queens];
    const Extension* first = level.extensions.data() + level.extended;
    const Extension* last = level.extensions.data() + level.lists * queens;
    if (first == last) {
      level.extended = 0;
      return false;
    }
    // Each level may have twice the room of the one before, so any one list can be extended.
    const std::size_t most = 1 + (batch_size_ >> (queens_ - queens));
    const std::size_t parents = before.placements().last - before.placements().first;
    const std::size_t size = (std::min)(most, parents * (row.width - queens + 1));
    Placement* out = level.room.reserve(size + list_slack);
    const Placement** borders = level.borders.data();
    std::fill(borders, borders + first->to + 1, out);
    const Extension* next = pass_.grow({first, last, level.rising, level.falling,
                                        before.borders.data(), borders, out, out + size});
    const std::size_t lists_begun = next[-1].to + 1;
    std::fill(borders + lists_begun + 1, borders + level.lists + 1, borders[lists_begun]);
    mark_end(out + (borders[lists_begun] - out));
    level.extended += next - first;
    return true;
  }

  const Pass& pass_;
  int queens_;
  std::size_t batch_size_;
  LineSet columns_ = 0;                // of all wanted sets
  Level levels_[max_queens + 1] = {};  // by the number of queens
  Crossings crossings_[max_diagonals] = {};
};

}}  // namespace nqueens::detail
