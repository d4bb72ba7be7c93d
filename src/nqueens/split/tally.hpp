#pragma once
// Tallies one colour's placements by the columns they hold. The placements on the even rows are
// packed into blocks once, and then serve every set of odd rows.

#include "../base/board_size.hpp"
#include "../join/join.hpp"
#include "wrap.hpp"

namespace nqueens { namespace detail {

constexpr int widest_quarter = (wrapped_side(max_board_size) + 1) / 2;
static_assert(widest_quarter <= no_column, "a column is one hex digit");
static_assert(colour_diagonals(wrapped_side(max_board_size)) <= max_diagonals, "one bit each");
static_assert(std::size_t{1} << widest_quarter <= max_ranks, "every column set can have a rank");

// The sets in each list are of one size.
struct TallyPlan {
  int n;
  Colour colour;
  std::vector<LineSet> even_rows;
  std::vector<LineSet> block_columns;  // the column sets wanted of the queens on even rows
  std::vector<LineSet> probe_columns;  // and of those on odd rows

  int queens() const { return size_of(block_columns.at(0)) + size_of(probe_columns.at(0)); }

  // An odd number of chunks, so that walking across the strips does not thrash the cache.
  std::size_t stride() const {
    return (probe_columns.size() + chunk_cells - 1) / chunk_cells * chunk_cells | chunk_cells;
  }

  // Each batch of probes fetches every block and fills its pair tables anew, so where the probes
  // are many, batches get much of the memory.
  std::size_t batch_size() const {
    const int probe_queens = size_of(probe_columns.at(0));
    if (n <= 22 || probe_queens <= 6) return small_batch;
    return (probe_queens <= 8 ? 8 : 16) * small_batch;
  }
};

// The more of the queens a colour takes, the fewer pairs fit. The border is a measured one.
inline Packing best_packing(int n, int queens) {
  return queens > 10 && 9 * (queens - 1) >= 5 * n ? Packing::singles : Packing::groups;
}

// The placements on the plan's even rows.
NQUEENS_COLD inline Blocks pack(const Pass& pass, const TallyPlan& plan, Packing packing) {
  const int side = wrapped_side(plan.n);
  std::vector<std::vector<Rows>> row_sets(plan.even_rows.size());
  for (std::size_t e = 0; e < row_sets.size(); ++e) {
    for (const LineSet set : wrappings(plan.n, Parity::even, plan.even_rows[e])) {
      row_sets[e].push_back(quarter_rows(side, plan.colour, Parity::even, set));
    }
  }
  const LineSet odd_rows = first_lines(quarter_width(side, Parity::odd));
  return {pass,
          {std::move(row_sets),
           ranked(plan.n, column_parity(plan.colour, Parity::even), plan.block_columns)},
          colour_diagonals(side),
          quarter_rows(side, plan.colour, Parity::odd, odd_rows),
          packing};
}

class Tally {
 public:
  // The blocks are those of pack(), and must outlive the tally.
  NQUEENS_COLD Tally(const Pass& pass, const TallyPlan& plan, const Blocks& blocks)
      : n_(plan.n),
        colour_(plan.colour),
        block_ranks_(plan.block_columns.size()),
        stride_(plan.stride()),
        size_(plan.even_rows.size() * block_ranks_ * stride_),
        join_(pass, blocks, ranked(n_, column_parity(colour_, Parity::odd), plan.probe_columns),
              plan.batch_size()) {}

  NQUEENS_COLD ~Tally() = default;

  // Afterwards cells(e).strip(b)[p] is the number of placements on even_rows[e] and `odd_rows`
  // that hold block_columns[b] and probe_columns[p], summed over the wrappings of these sets.
  // Returns the join's steps.
  std::uint64_t fill(LineSet odd_rows) {
    // The strips are fetched ahead by two chunks.
    std::fill_n(cells_.reserve(size_ + 2 * chunk_cells), size_, Cell{0});
    return join_.run(quarter_rows(wrapped_side(n_), colour_, Parity::odd, odd_rows), cells(0));
  }

  Cells cells(std::size_t e) const { return {cells_.data() + e * block_ranks_ * stride_, stride_}; }

 private:
  int n_;
  Colour colour_;
  std::size_t block_ranks_;
  std::size_t stride_;
  std::size_t size_;
  Join join_;
  Buffer<Cell> cells_;
};

}}  // namespace nqueens::detail
