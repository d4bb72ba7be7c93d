// Counts the solutions that a turn of the board leaves as they are.
#pragma once

#include <cstdint>

namespace nqueens::cli {

struct Symmetric {
  std::uint64_t half_turn = 0;
  std::uint64_t quarter_turn = 0;  // these are among the former
};

// Those whose first queen is in `column` or its mirror image, for n > 1 and column < n / 2.
Symmetric count_symmetric(int n, int column);

}  // namespace nqueens::cli
