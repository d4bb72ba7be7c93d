// Sets of rows or columns, as bit masks.
#pragma once

#include <cstdint>

namespace nqueens {
namespace detail {

// Bit i stands for line i.
using LineSet = std::uint32_t;

inline LineSet first_lines(int count) { return (LineSet{1} << count) - 1; }

inline LineSet lowest_bit(LineSet lines) { return lines & (0U - lines); }

}  // namespace detail
}  // namespace nqueens
