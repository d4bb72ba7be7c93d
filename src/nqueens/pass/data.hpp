#pragma once
// The engine's data, in the forms that the inner loops work on.

#include <cstddef>
#include <cstdint>

namespace nqueens { namespace detail {

// Square j of a row, for j < width, lies on the diagonals `rising + j` and `falling + j`.
struct Row {
  int rising;
  int falling;
  int width;
};

// Bit d stands for diagonal d.
using Diagonals = std::uint64_t;

// One queen on each of some rows. Hex digit i is the column of the queen on row i, and the top
// 16 bits are the rank of the queens' column set.
using Placement = std::uint64_t;
constexpr int max_queens = 12;
constexpr int rank_shift = 4 * max_queens;
constexpr Placement every_digit = 0x111111111111;
constexpr std::size_t max_ranks = 0xff00;      // so that end_mark lies beyond every chunk of them
constexpr Placement end_mark = ~Placement{0};  // outranks every placement
static_assert(every_digit * 15 + 1 == Placement{1} << rank_shift, "one digit for each queen");

inline std::size_t rank_of(Placement placement) {
  return static_cast<std::size_t>(placement >> rank_shift);
}

struct Placements {
  const Placement* first;
  const Placement* last;
};

// A pass may read and write this many placements beyond the end of a list.
constexpr std::size_t list_slack = 8;

// Also gives the slack a value, so that no pass reads memory that was never written.
inline void mark_end(Placement* last) {
  for (std::size_t i = 0; i < list_slack; ++i) last[i] = end_mark;
}

// Hex digit i is the column in which a diagonal crosses row i, or no_column.
using Crossings = std::uint64_t;
constexpr int no_column = 15;

// One bit for each placement of a block, and so one byte for each group of eight.
using Word = std::uint64_t;
constexpr std::size_t slice_words = 8;
constexpr std::size_t block_size = 64 * slice_words;
constexpr std::size_t group_size = 8;
constexpr std::size_t block_groups = block_size / group_size;
struct Slice {
  Word words[slice_words];
};

// A tally is strips of cells. A cell that reaches full_cell may have lost some of its sum.
using Cell = std::uint16_t;
using Strip = std::uint16_t;
constexpr std::size_t max_strips = 0x10000;
constexpr Cell full_cell = 0xffff;
constexpr std::size_t chunk_cells = 16;  // a strip is a whole number of chunks
struct Cells {
  Cell* first;
  std::size_t stride;

  Cell* strip(std::size_t index) const { return first + index * stride; }
};

// How a block's placements tell their strips: each group one, or each placement its own.
enum class Packing { groups, singles };

}}  // namespace nqueens::detail
