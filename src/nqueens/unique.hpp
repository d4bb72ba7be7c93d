#pragma once
// The count up to rotation and reflection.

#include <cstdint>
#include <vector>

#include "count.hpp"

namespace nqueens {

namespace detail {

// The solutions that a turn of the board leaves as they are.
struct Symmetric {
  std::uint64_t half_turn;
  std::uint64_t quarter_turn;  // these are among the former

  std::uint64_t by_all_turns() const { return half_turn + 2 * quarter_turn; }
};

// Square (r, c) lies on rising diagonal r + c and on falling diagonal last - r + c.
struct Held {
  std::uint64_t columns, rising, falling;
};

// Fills the top half of the board from the middle upwards, and gives each queen her image under
// the half turn.
class HalfTurnSearch {
 public:
  explicit HalfTurnSearch(int n) : last_(n - 1), columns_(static_cast<std::size_t>(n)) {}

  // Those whose first queen is in `column` or its mirror image, for column < n / 2.
  Symmetric count_from(int column) {
    found_ = {0, 0};
    // A queen on a main diagonal would attack her image, unless she stands in the centre, as one
    // must on an odd board.
    const std::uint64_t centre = last_ % 2 == 0 ? only(last_ / 2) : 0;
    columns_[last_ / 2] = last_ / 2;
    place((last_ - 1) / 2, only(column), {centre, only(last_), only(last_)});
    return {2 * found_.half_turn, 2 * found_.quarter_turn};
  }

 private:
  static std::uint64_t only(int index) { return std::uint64_t{1} << index; }

  void place(int row, std::uint64_t candidates, Held held) {
    candidates &= ~(held.columns | held.rising >> row | held.falling >> (last_ - row));
    for (; candidates != 0; candidates &= candidates - 1) {
      const int column = static_cast<int>(lowest_index(candidates));
      const int rising = row + column;
      const int falling = last_ - row + column;
      columns_[row] = column;
      columns_[last_ - row] = last_ - column;
      if (row == 0) {
        ++found_.half_turn;
        found_.quarter_turn += survives_quarter_turn() ? 1 : 0;
      } else {
        place(row - 1, only(last_ + 1) - 1,
              {held.columns | only(column) | only(last_ - column),
               held.rising | only(rising) | only(2 * last_ - rising),
               held.falling | only(falling) | only(2 * last_ - falling)});
      }
    }
  }

  // The turn takes (r, c) to (c, last - r).
  bool survives_quarter_turn() const {
    for (int row = 0; row <= last_; ++row) {
      if (columns_[columns_[row]] != last_ - row) return false;
    }
    return true;
  }

  int last_;
  std::vector<int> columns_;  // of each row's queen
  Symmetric found_ = {0, 0};
};

// By Burnside's lemma, the number of classes is the mean number of solutions that each of the eight
// symmetries keeps. The four mirrors keep none unless n is 1.
inline std::uint64_t classes_of(int n, std::uint64_t solutions, std::uint64_t kept_by_turns) {
  if (n == 1) return solutions;
  const std::uint64_t kept = solutions + kept_by_turns;
  require(kept % 8 == 0, "the count of all solutions cannot be right");
  return kept / 8;
}

}  // namespace detail

// The number of solutions if those that a rotation or reflection maps onto each other count as
// one. Runs on the calling thread. Throws std::out_of_range unless 1 <= n <= max_board_size.
inline std::uint64_t count_unique(int n) {
  const std::uint64_t solutions = count_solutions(n);
  detail::HalfTurnSearch search(n);
  std::uint64_t kept_by_turns = 0;
  for (int column = 0; column < n / 2; ++column)
    kept_by_turns += search.count_from(column).by_all_turns();
  return detail::classes_of(n, solutions, kept_by_turns);
}

}  // namespace nqueens
