// What the tallies and their product should hold, searched on the real board, with no wrap.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "naive.hpp"

namespace naive {

// The even and the odd rows or columns. Bit i of lines[parity] is line 2i + parity.
using Lines = std::array<unsigned, 2>;

inline std::vector<int> listed(int n, Lines lines) {
  std::vector<int> list;
  for (int line = 0; line < n; ++line) {
    if ((lines[line % 2] >> line / 2 & 1) != 0) list.push_back(line);
  }
  return list;
}

inline Lines other_lines(int n, Lines lines) {
  return {lines[0] ^ ((1U << (n + 1) / 2) - 1), lines[1] ^ ((1U << n / 2) - 1)};
}

// `lines` and, on an even board, their flip if its even lines differ.
inline std::vector<Lines> with_flip(int n, Lines lines) {
  if (n % 2 == 1 || flipped_set(n, 0, lines[0]) == lines[0]) return {lines};
  return {lines, {flipped_set(n, 0, lines[0]), flipped_set(n, 1, lines[1])}};
}

// The ways to put queens on one colour (white is 0), in all of `rows` and any of `columns`.
inline std::uint64_t placements(int n, int colour, Lines rows, Lines columns) {
  const std::vector<int> to_fill = listed(n, rows);
  std::array<std::vector<int>, 2> unused = {listed(n, {columns[0], 0}), listed(n, {0, columns[1]})};
  std::array<bool, 64> rising = {};
  std::array<bool, 64> falling = {};
  const auto search = [&](const auto& self, std::size_t filled) -> std::uint64_t {
    if (filled == to_fill.size()) return 1;
    const int row = to_fill[filled];
    std::vector<int>& choices = unused[(row + colour) % 2];
    std::uint64_t ways = 0;
    for (std::size_t i = 0, size = choices.size(); i < size; ++i) {
      const int column = choices[i];
      if (rising[row + column] || falling[n + row - column]) continue;
      rising[row + column] = falling[n + row - column] = true;
      std::swap(choices[i], choices.back());
      choices.pop_back();
      ways += self(self, filled + 1);
      choices.push_back(column);
      std::swap(choices[i], choices.back());
      rising[row + column] = falling[n + row - column] = false;
    }
    return ways;
  };
  return search(search, 0);
}

// A tally's cell: lines that include line 0 take in their flip.
inline std::uint64_t cell(int n, int colour, Lines rows, Lines columns) {
  const auto images = [n](Lines lines) {
    return (lines[0] & 1) != 0 ? with_flip(n, lines) : std::vector<Lines>{lines};
  };
  std::uint64_t ways = 0;
  for (const Lines r : images(rows)) {
    for (const Lines c : images(columns)) ways += placements(n, colour, r, c);
  }
  return ways;
}

// The solutions in which white holds these lines or their flips.
inline std::uint64_t solutions(int n, Lines rows, Lines columns) {
  std::uint64_t ways = 0;
  for (const Lines r : with_flip(n, rows)) {
    for (const Lines c : with_flip(n, columns)) {
      const std::uint64_t black = placements(n, 1, other_lines(n, r), other_lines(n, c));
      if (black != 0) ways += black * placements(n, 0, r, c);
    }
  }
  return ways;
}

}  // namespace naive
