#pragma once
// The count of all solutions, with no need of threads.

#include <cstdint>

#include "base/board_size.hpp"
#include "plain.hpp"
#include "work/units.hpp"

namespace nqueens {

// The number of ways to put n non-attacking queens on an n x n board. Runs on the calling thread
// and keeps no state. Throws std::out_of_range unless 1 <= n <= max_board_size.
inline std::uint64_t count_solutions(int n) {
  detail::require_board_size(n);
  const int largest_plain = 12;  // all that Algospot asks for
  return n <= largest_plain ? detail::count_plain(n)
                            : detail::count_by_colours(detail::fastest_pass(), n);
}

}  // namespace nqueens
