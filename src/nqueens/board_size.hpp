#pragma once
// The check that every public function starts with.

#include <stdexcept>
#include <string>

#include "limits.hpp"

namespace nqueens { namespace detail {

inline void require_board_size(int n) {
  if (n >= 1 && n <= max_board_size) return;
  throw std::out_of_range("board size " + std::to_string(n) + " is outside 1.." +
                          std::to_string(max_board_size));
}

}}  // namespace nqueens::detail
