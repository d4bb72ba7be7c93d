// Lists the placements on some rows, sorted by their columns. Those that hold a column set are
// the ones that hold it less one column, with a queen added there on the next row.
#pragma once

#include <algorithm>
#include <stdexcept>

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

inline void require(bool holds, const char* otherwise) {
  if (!holds) throw std::invalid_argument(otherwise);
}

constexpr int max_diagonals = 63;  // a word has a bit for one more, which no queen holds

class Lister {
 public:
  // The `wanted` sets are distinct, of one size, and sorted by rank.
  NQUEENS_SET_UP Lister(const Pass& pass, std::vector<RankedSet> wanted)
      : pass_(pass), steps_(size_of(wanted.at(0).columns)) {
    std::size_t rank = 0;
    for (const RankedSet set : wanted) {
      require(size_of(set.columns) == size_of(wanted[0].columns), "column sets differ in size");
      require(set.rank >= rank && set.rank < max_ranks, "ranks are out of order or too many");
      rank = set.rank;
      columns_ |= set.columns;
    }
    require(columns_ <= first_lines(no_column), "a column does not fit a hex digit");

    std::vector<std::uint16_t> number(columns_ + 1);  // of a set's list, from 1
    for (const RankedSet set : wanted) require(number[set.columns]++ == 0, "a set comes twice");
    std::size_t most_lists = wanted.size();
    for (std::size_t row = steps_.size(); row-- > 0;) {
      std::vector<RankedSet> smaller;
      for (std::size_t to = 0; to < wanted.size(); ++to) {
        for (LineSet rest = wanted[to].columns; rest != 0; rest &= rest - 1) {
          const unsigned column = lowest_index(rest);
          const LineSet from = wanted[to].columns ^ (LineSet{1} << column);
          if (number[from] == 0) {
            smaller.push_back({from, 0});
            number[from] = narrow(smaller.size());
          }
          steps_[row].push_back(
              {narrow(number[from] - 1), narrow(to), narrow(column), wanted[to].rank});
        }
      }
      wanted.swap(smaller);
      most_lists = std::max(most_lists, wanted.size());
    }
    for (Buffer<const Placement*>& borders : borders_) borders.reserve(most_lists + 1);
  }

  // Calls visit(placements) with one or more batches, each sorted by rank and marked at its end.
  template <class Visit>
  void list(const Rows& rows, const Visit& visit) {
    require(rows.size() == steps_.size(), "rows and columns differ in number");
    require(rows.size() <= max_queens, "too many queens for a placement");
    for (const Row& row : rows) require(columns_ <= first_lines(row.width), "a row is too short");
    const std::size_t batches = rows.size() < batched_queens ? 1 : steps_[0].size();
    for (std::size_t batch = 0; batch < batches; ++batch) visit(list_batch(rows, batch));
  }

  // During a visit, where a diagonal crosses the rows.
  Crossings crossings(int diagonal) const { return crossings_[diagonal]; }

 private:
  // This many queens have too many placements to hold at once, so each batch fixes the first one.
  static constexpr std::size_t batched_queens = 9;

  static std::uint16_t narrow(std::size_t value) { return static_cast<std::uint16_t>(value); }

  Placements list_batch(const Rows& rows, std::size_t batch) {
    std::fill_n(crossings_, max_diagonals, ~Crossings{0});
    Placement* first = lists_[0].reserve(1 + list_slack);
    Placement* last = first;
    *last++ = 0;
    borders_[0].data()[0] = first;
    borders_[0].data()[1] = last;
    for (std::size_t i = 0; i < rows.size(); ++i) {
      const Growth growth = {steps_[i].data(),
                             steps_[i].data() + steps_[i].size(),
                             static_cast<int>(i),
                             crossings_ + rows[i].rising,
                             crossings_ + rows[i].falling,
                             borders_[i % 2].data(),
                             borders_[(i + 1) % 2].data()};
      Placement* out =
          lists_[(i + 1) % 2].reserve((last - first) * (rows[i].width - i) + list_slack);
      last = pass_.grow(growth, out);
      first = out;
      for (int j = 0; j < rows[i].width; ++j) {
        const Crossings digit_j = ~(static_cast<Crossings>(j ^ no_column) << 4 * i);
        crossings_[rows[i].rising + j] &= digit_j;
        crossings_[rows[i].falling + j] &= digit_j;
      }
      if (i == 0 && rows.size() >= batched_queens) {  // empties each list but the batch's
        for (std::size_t j = 0; j <= steps_[0].size(); ++j)
          growth.new_borders[j] = first + batch + (j > batch ? 1 : 0);
        last = first + 1;
      }
    }
    *last = end_mark;
    return {first, last};
  }

  const Pass& pass_;
  LineSet columns_ = 0;                        // of all wanted sets
  std::vector<std::vector<Extension>> steps_;  // by row
  Buffer<Placement> lists_[2];                 // each row's are grown from the last row's
  Buffer<const Placement*> borders_[2];
  Crossings crossings_[max_diagonals] = {};  // with the rows that have their queens
};

}}  // namespace nqueens::detail
