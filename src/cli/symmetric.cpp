#include "symmetric.hpp"

#include <array>

#include "nqueens/limits.hpp"
#include "nqueens/work.hpp"

namespace nqueens::cli {

namespace {

// Square (r, c) lies on rising diagonal r + c and on falling diagonal last - r + c.
struct Held {
  std::uint64_t columns, rising, falling;
};

// Fills the top half of the board from the middle upwards, and gives each queen her image under
// the half turn.
class HalfTurnSearch {
 public:
  explicit HalfTurnSearch(int n) : last_(n - 1) {}

  Symmetric count_from(int column) {
    // A queen on a main diagonal would attack her image, unless she stands in the centre, as one
    // must on an odd board.
    const std::uint64_t centre = last_ % 2 == 0 ? bit(last_ / 2) : 0;
    columns_[last_ / 2] = last_ / 2;
    place((last_ - 1) / 2, bit(column), {centre, bit(last_), bit(last_)});
    return {2 * found_.half_turn, 2 * found_.quarter_turn};
  }

 private:
  static std::uint64_t bit(int index) { return std::uint64_t{1} << index; }

  void place(int row, std::uint64_t candidates, Held held) {
    candidates &= ~(held.columns | held.rising >> row | held.falling >> (last_ - row));
    for (; candidates != 0; candidates &= candidates - 1) {
      const int column = static_cast<int>(detail::lowest_index(candidates));
      const int rising = row + column;
      const int falling = last_ - row + column;
      columns_[row] = column;
      columns_[last_ - row] = last_ - column;
      if (row == 0) {
        ++found_.half_turn;
        found_.quarter_turn += survives_quarter_turn() ? 1 : 0;
      } else {
        place(row - 1, bit(last_ + 1) - 1,
              {held.columns | bit(column) | bit(last_ - column),
               held.rising | bit(rising) | bit(2 * last_ - rising),
               held.falling | bit(falling) | bit(2 * last_ - falling)});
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
  std::array<int, max_board_size> columns_ = {};  // of each row's queen
  Symmetric found_;
};

}  // namespace

Symmetric count_symmetric(int n, int column) { return HalfTurnSearch(n).count_from(column); }

}  // namespace nqueens::cli
