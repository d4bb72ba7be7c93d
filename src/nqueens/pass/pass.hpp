#pragma once
// A pass is the join's inner loops for one instruction set. This is what they work on.

#include <cstddef>
#include <cstdint>

#include "../base/compiler.hpp"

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

// The probes' rows go in pairs, and a pair's two digits index a table of slices. Its spare slices
// stagger the tables, which would otherwise all leave the same cache sets unused.
struct PairTable {
  Slice of[256 + 5];
};

// The loops are unrolled for this many pairs of rows, and for one and two more.
constexpr std::size_t fewest_pairs(Packing packing) { return packing == Packing::groups ? 2 : 4; }
constexpr std::size_t most_pairs(Packing packing) { return fewest_pairs(packing) + 2; }
static_assert(2 * most_pairs(Packing::singles) == max_queens, "singles take every probe");

// One block and the probes that it meets.
struct Meeting {
  Packing packing;
  const Slice* free;  // [d]: the block's placements that leave diagonal d free
  const Strip* strips;
  const Row* rows;  // of the probes
  std::size_t row_pairs;
  Placements probes;       // sorted by rank and followed by end_mark
  Diagonals avoided;       // by every probe
  PairTable* pair_tables;  // scratch
  Cells cells;
};

// Adds a queen in `column` to those placements of one list that leave her in peace.
struct Extension {
  std::uint16_t from;  // a list
  std::uint16_t to;    // the list that the results end
  std::uint16_t column;
  Placement added;  // her digit, and the rank of the results
};

// Gives lists of placements a queen on one more row.
struct Growth {
  const Extension* first;
  const Extension* last;
  const Crossings* rising;  // [j]: where the diagonals of the row's square j cross the rows above
  const Crossings* falling;
  const Placement* const* old_borders;  // list i lies between borders i and i + 1
  const Placement** new_borders;
  Placement* out;
  const Placement* limit;  // of the room for the new lists
};

// A pass may read and write this many placements beyond the end of a list.
constexpr std::size_t list_slack = 8;

// Also gives the slack a value, so that no pass reads memory that was never written.
inline void mark_end(Placement* last) {
  for (std::size_t i = 0; i < list_slack; ++i) last[i] = end_mark;
}

class Pass {
 public:
  virtual const char* name() const = 0;

  // Copies the placements with no queen on `diagonal` to `out`, and returns their end.
  virtual Placement* avoid(Placements placements, Crossings diagonal, Placement* out) const = 0;

  // Writes the new lists one after the other. Returns the first extension that might not fit.
  virtual const Extension* grow(const Growth& growth) const = 0;

  // For each probe and each of the block's placements that share no diagonal, adds 1 to the
  // latter's strip at the former's rank. Returns false if a cell became full.
  virtual bool meet(const Meeting& meeting) const = 0;

 protected:
  ~Pass() = default;
};

}}  // namespace nqueens::detail
