// The plain counter: one queen per row, top to bottom, with three masks for the attacked squares.
//     . . Q . .     Seen from the next row, a queen's column stays where it is
//     . / | \ .     and her two diagonals move one square outwards,
//     / . | . \     so stepping down a row is two shifts.
#pragma once

#include <cstdint>

namespace nqueens { namespace detail {

using Squares = std::uint32_t;  // of one row: bit i stands for column i
inline Squares leftmost(int how_many) { return (Squares{1} << how_many) - 1; }
inline Squares lowest_bit(Squares squares) { return squares & (0U - squares); }

// The squares of the current row that the queens above attack, by direction.
struct Attacks {
  Squares columns, leftward, rightward;

  Squares any() const { return columns | leftward | rightward; }

  // The attacks on the next row, once a queen stands on `square` of this one.
  Attacks below(Squares square) const {
    return {columns | square, (leftward | square) >> 1, (rightward | square) << 1};
  }
};

// The ways to finish the board with this row's queen on one of `candidates`.
inline std::uint64_t count_completions(Squares whole_row, Attacks attacks, Squares candidates) {
  if (attacks.columns == whole_row) return 1;
  std::uint64_t total = 0;
  for (; candidates != 0; candidates &= candidates - 1) {
    const Attacks next = attacks.below(lowest_bit(candidates));
    total += count_completions(whole_row, next, whole_row & ~next.any());
  }
  return total;
}

// A mirror pairs the solutions that start in the left half with those that start in the right.
// It maps the middle column of an odd board onto itself, so that column counts once.
inline std::uint64_t count_plain(int n) {
  const Squares left_half = leftmost(n / 2);
  const Squares middle = leftmost((n + 1) / 2) & ~left_half;
  return 2 * count_completions(leftmost(n), Attacks{}, left_half) +
         count_completions(leftmost(n), Attacks{}, middle);
}

}}  // namespace nqueens::detail
