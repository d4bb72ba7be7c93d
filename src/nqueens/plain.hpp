#pragma once
// The plain counter backtracks. Every row needs one queen, so it tries her on each safe square of
// the top row, and for each of those it counts the ways to fill the rows below.
//
// A set of squares in one row is a bit mask, which looks like the row when written in binary: 00110
// is the third and the fourth square of five. Then a | b joins two sets, and a & ~b takes b from a.
// Column 0 is the lowest bit, so it is the rightmost square of the diagram below.
//
// Three masks hold all that matters about the queens above: which squares they attack in this row.
//
//                  columns   leftward   rightward
//     . . Q . .     00000     00000      00000
//     . / | \ .     00100     01000      00010      One row further down, her column is where it
//     / . | . \     00100     10000      00001      was, and her diagonals have moved one square.

#include <cstdint>

namespace nqueens { namespace detail {

using Squares = std::uint32_t;  // a whole number of 32 bits, with no sign

struct Attacks {
  Squares columns, leftward, rightward;
};

// The attacks on the next row, once a queen stands on this one.
inline Attacks one_row_down(Attacks attacks, Squares queen) {
  attacks.columns = attacks.columns | queen;
  attacks.leftward = (attacks.leftward | queen) << 1;    // << 1 moves every bit one place left
  attacks.rightward = (attacks.rightward | queen) >> 1;  // and >> 1 one place right
  return attacks;
}

inline Squares safe_squares(Squares whole_row, Attacks attacks) {
  return whole_row & ~(attacks.columns | attacks.leftward | attacks.rightward);
}

// Subtracting 1 flips the last 1 and the 0s after it, and nothing else: 10100 - 1 = 10011.
inline Squares without_last(Squares squares) { return squares & (squares - 1); }

// The ways to fill this row and all below it. Each call has its own copy of the masks, so there is
// no queen to take back afterwards.
inline std::uint64_t count_completions(Squares whole_row, Attacks attacks) {
  if (attacks.columns == whole_row) return 1;  // every column has its queen: a solution
  std::uint64_t total = 0;                     // 64 bits, because the counts outgrow an int
  for (Squares rest = safe_squares(whole_row, attacks); rest != 0; rest = without_last(rest)) {
    // The last of the squares still to try. If `rest` is 10100, that is 10100 - 10000 = 00100.
    const Squares queen = rest - without_last(rest);
    total += count_completions(whole_row, one_row_down(attacks, queen));
  }
  return total;
}

// The mirror image of a solution is a solution too. So the top queen tries only half of her row,
// and what she finds counts twice. The middle square of an odd row is its own image: once.
inline std::uint64_t count_plain(int n) {
  const Squares whole_row = (1 << n) - 1;  // n ones: 100000 - 1 = 11111
  const Attacks none = {0, 0, 0};
  std::uint64_t total = 0;
  for (int column = 0; 2 * column < n; ++column) {
    const Squares queen = 1 << column;  // a lone 1, moved `column` places left
    const std::uint64_t found = count_completions(whole_row, one_row_down(none, queen));
    const bool is_middle = 2 * column + 1 == n;
    total += is_middle ? found : 2 * found;
  }
  return total;
}

}}  // namespace nqueens::detail
