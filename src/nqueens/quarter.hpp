// A quarter of the board: the squares with one row parity and one column parity. Its line i is
// the board's line 2i or 2i + 1, and two quarters make a colour.
#pragma once

#include <algorithm>

#include "lines.hpp"

namespace nqueens { namespace detail {

enum Parity { even, odd };

inline int line_count(int n, Parity parity) { return (n + 1 - parity) / 2; }

// The diagonals of one colour. Bits 0 to n - 1 are the rising ones, n to 2n - 1 the falling ones.
using Diagonals = std::uint64_t;

// Square j of a quarter's row, for j < width, lies on the diagonals `rising + j` and `falling + j`.
struct Row {
  int rising;
  int falling;
  int width;
};

// The chosen rows of one colour's quarter. A square's colour is the parity of row + column.
inline std::vector<Row> quarter_rows(int n, Parity colour, Parity row_parity, LineSet chosen) {
  const Parity column_parity = colour == row_parity ? even : odd;
  std::vector<Row> rows;
  for (; chosen != 0; chosen &= chosen - 1) {
    const int row = 2 * lowest_line(chosen) + row_parity;
    rows.push_back({(row + column_parity) / 2, n + (n - 1 - row + column_parity) / 2,
                    line_count(n, column_parity)});
  }
  return rows;
}

struct Placement {
  LineSet columns;
  Diagonals diagonals;
  std::uint64_t squares;  // hex digit i is the column of the queen on row i
};

// Calls visit(placement) for each way to add a queen on each of the first `count` rows.
template <class Visit>
void place(const Row* rows, std::size_t count, const Placement& placed, const Visit& visit) {
  if (count == 0) return visit(placed);
  const Row row = rows[count - 1];
  const Diagonals first_square = Diagonals{1} << row.rising | Diagonals{1} << row.falling;
  const Diagonals attacked =
      placed.columns | placed.diagonals >> row.rising | placed.diagonals >> row.falling;
  LineSet free = first_lines(row.width) & ~static_cast<LineSet>(attacked);
  for (; free != 0; free &= free - 1) {
    const int column = lowest_line(free);
    const Placement next = {placed.columns | LineSet{1} << column,
                            placed.diagonals | first_square << column,
                            placed.squares << 4 | column};
    count == 1 ? visit(next) : place(rows, count - 1, next, visit);  // saves a call per leaf
  }
}

// A colour's longest diagonals, longest first. Queens hold these most often.
inline std::vector<Diagonals> long_diagonals(int n, Parity colour) {
  std::vector<Diagonals> result;
  for (int step = 0; step < std::min(n, 12); ++step) {
    const int line = n - 1 + (step % 2 == 0 ? step / 2 : -(step + 1) / 2);
    if (line % 2 == colour) result.push_back(Diagonals{1} << line / 2);
    if ((line + n - 1) % 2 == colour) result.push_back(Diagonals{1} << (n + line / 2));
  }
  return result;
}

}}  // namespace nqueens::detail
