#pragma once
// A pass is the join's inner loops for one instruction set. This is what it is asked to do.

#include "../base/compiler.hpp"
#include "data.hpp"

namespace nqueens { namespace detail {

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

class Pass {
 public:
  virtual const char* name() const = 0;

  // Copies the placements with no queen on `diagonal` to `out`, and returns their end.
  virtual Placement* avoid(Placements placements, Crossings diagonal, Placement* out) const = 0;

  // Writes the new lists one after the other. Returns the first extension that might not fit.
  virtual const Extension* grow(const Growth& growth) const = 0;

  // For each probe and each of the block's placements with no diagonal in common, adds 1 to
  // the latter's strip at the former's rank. Returns false if a cell became full.
  virtual bool meet(const Meeting& meeting) const = 0;

 protected:
  ~Pass() = default;
};

}}  // namespace nqueens::detail
