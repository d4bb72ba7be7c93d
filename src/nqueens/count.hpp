// The library's entry point.
#pragma once

#include <stdexcept>
#include <string>

#include "plain.hpp"

#include "colour_split.hpp"
#include "pass_avx2.hpp"

namespace nqueens {

// The number of ways to put n non-attacking queens on an n x n board. Runs on the calling thread
// and shares no state. Throws std::out_of_range unless 1 <= n <= max_board_size.
inline std::uint64_t count_solutions(int n) {
  if (n < 1 || n > max_board_size) {
    throw std::out_of_range("board size " + std::to_string(n) + " is outside 1.." +
                            std::to_string(max_board_size));
  }
  return n <= 12 ? detail::count_plain(n) : detail::count_by_colours(n, detail::fastest_pass());
}

}  // namespace nqueens
