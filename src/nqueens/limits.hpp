#pragma once

namespace nqueens {

constexpr int max_board_size = 28;  // the count for 29 queens does not fit 64 bits

}  // namespace nqueens
