#pragma once
// A quarter of the board: the squares with one row parity and one column parity. Its line i is
// the board's line 2i or 2i + 1, and two quarters make a colour.

#include "../join/lister.hpp"

namespace nqueens { namespace detail {

enum class Parity { even, odd };

// A square is white if its row and its column have the same parity.
enum class Colour { white, black };

inline Parity column_parity(Colour colour, Parity rows) {
  return (colour == Colour::white) == (rows == Parity::even) ? Parity::even : Parity::odd;
}

inline int quarter_width(int n, Parity parity) {
  return parity == Parity::even ? (n + 1) / 2 : n / 2;
}

inline LineSet complement(int n, Parity parity, LineSet lines) {
  return first_lines(quarter_width(n, parity)) & ~lines;
}

// A colour's diagonals: the rising ones are 0 to side - 1, and the falling ones follow.
constexpr int colour_diagonals(int side) { return 2 * side; }

// The chosen rows of one colour's quarter, on a board with `side` lines each way.
inline Rows quarter_rows(int side, Colour colour, Parity parity, LineSet chosen) {
  const Parity columns = column_parity(colour, parity);
  const int first_column = static_cast<int>(columns);
  Rows rows;
  for (; chosen != 0; chosen &= chosen - 1) {
    const int row = static_cast<int>(2 * lowest_index(chosen)) + static_cast<int>(parity);
    rows.push_back({(row + first_column) / 2, side + (side - 1 - row + first_column) / 2,
                    quarter_width(side, columns)});
  }
  return rows;
}

}}  // namespace nqueens::detail
