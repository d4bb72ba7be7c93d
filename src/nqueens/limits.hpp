// The board sizes that the counters accept.
#pragma once

namespace nqueens {

// The count for 29 queens does not fit 64 bits.
constexpr int max_board_size = 28;

}  // namespace nqueens
