#pragma once
// The largest board, and the check that every public function starts with.

#include <stdexcept>
#include <string>

namespace nqueens {

constexpr int max_board_size = 28;  // the count for 29 queens does not fit 64 bits

namespace detail {

inline void require_board_size(int n) {
  if (n >= 1 && n <= max_board_size) return;
  throw std::out_of_range("board size " + std::to_string(n) + " is outside 1.." +
                          std::to_string(max_board_size));
}

}  // namespace detail

}  // namespace nqueens
