// Board-and-loops searches that have no code or trick in common with the product.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <numeric>
#include <vector>

namespace naive {

struct Queen {
  int row;
  int column;
};
using Queens = std::vector<Queen>;
using Visit = std::function<void(const Queens&)>;
using SquareFilter = std::function<bool(Queen)>;

inline bool attacks(Queen a, Queen b) {
  return a.column == b.column || std::abs(a.row - b.row) == std::abs(a.column - b.column);
}

// Under the board's eight symmetries, which two reflections in turn reach.
inline std::vector<Queens> images(int n, Queens image) {
  std::vector<Queens> all;
  for (int step = 0; step < 8; ++step) {
    all.push_back(image);
    for (Queen& queen : image) {
      queen =
          step % 2 == 0 ? Queen{queen.column, queen.row} : Queen{queen.row, n - 1 - queen.column};
    }
  }
  return all;
}

// An even board's lines as a ring, mirrored about line 0.
inline int flipped(int n, int line) { return (n - line) % n; }

// The same for a set of even or odd lines, whose bit i is line 2i + parity.
inline unsigned flipped_set(int n, int parity, unsigned lines) {
  unsigned result = 0;
  for (int line = parity; line < n; line += 2) {
    result |= (lines >> line / 2 & 1) << flipped(n, line) / 2;
  }
  return result;
}

// Visits, in lexicographic order, each way to put one queen on an allowed square of every row.
inline void place(int n, const std::vector<int>& rows, const SquareFilter& allowed,
                  const Visit& visit, Queens& placed) {
  if (placed.size() == rows.size()) return visit(placed);
  for (int column = 0; column < n; ++column) {
    const Queen queen{rows[placed.size()], column};
    const auto is_rival = [&](Queen other) { return attacks(queen, other); };
    if (!allowed(queen) || std::any_of(placed.begin(), placed.end(), is_rival)) continue;
    placed.push_back(queen);
    place(n, rows, allowed, visit, placed);
    placed.pop_back();
  }
}

inline void for_each_solution(int n, const Visit& visit) {
  std::vector<int> rows(n);
  std::iota(rows.begin(), rows.end(), 0);
  Queens placed;
  place(
      n, rows, [](Queen) { return true; }, visit, placed);
}

}  // namespace naive
