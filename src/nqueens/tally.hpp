// Counts one colour's placements by the columns they hold. The placements on the even rows are
// packed into blocks once, and then serve every set of odd rows.
#pragma once

#include <algorithm>
#include <utility>

#include "join.hpp"

namespace nqueens { namespace detail {

struct TallyPlan {
  int n;
  Parity colour;
  std::vector<LineSet> even_rows;
  std::vector<LineSet> block_columns;  // the column sets wanted of the queens on even rows
  std::vector<LineSet> probe_columns;  // and of those on odd rows
};

class Tally {
 public:
  // The largest board's cells leave less room for blocks.
  Tally(const Pass& pass, const TallyPlan& plan)
      : Tally(pass, plan, plan.n < max_board_size ? 1 << 22 : 1 << 21) {}

  // To bound memory, at most `batch` placements are in blocks at once.
  Tally(const Pass& pass, TallyPlan plan, std::size_t batch)
      : plan_(std::move(plan)),
        batch_(batch),
        join_(pass, plan_.n, plan_.colour, plan_.probe_columns, batch / 32),
        cells_(plan_.even_rows.size() * plan_.block_columns.size() * stride()) {}

  // Afterwards row(e, b)[p] is the number of placements on even_rows[e] and `odd_rows` that hold
  // block_columns[b] and probe_columns[p], summed over the wrappings of these sets.
  void count(LineSet odd_rows) {
    std::fill(cells_.begin(), cells_.end(), Cell{0});
    if (!blocks_hold_all_) build_blocks(odd_rows);
    join_.run(blocks_, odd_rows);
  }

  const Cell* row(std::size_t e, std::size_t b) const {
    return &cells_[(e * plan_.block_columns.size() + b) * stride()];
  }

  // An odd number of vectors, so that walking down a column does not thrash the cache.
  std::size_t stride() const { return join_.columns() | cells_per_vector; }

 private:
  // Leaves the last batch in blocks_. Any earlier batch is joined here and dropped.
  void build_blocks(LineSet odd_rows) {
    const std::vector<std::int16_t> rank = ranks(plan_.n, plan_.block_columns);
    const int size = wrapped_size(plan_.n);
    const std::size_t sets = plan_.block_columns.size();
    std::vector<std::vector<Diagonals>> lists(plan_.even_rows.size() * sets);
    for (std::vector<Diagonals>& list : lists) list.reserve(2 * group_size);
    const auto pack = [&] {
      blocks_.clear();
      blocks_ = make_blocks(plan_.n, plan_.colour, lists, cells_.data(), stride());
    };
    std::size_t total = 0;
    for (std::size_t e = 0; e < plan_.even_rows.size(); ++e) {
      const auto add = [&](const Placement& placement) {
        if (rank[placement.columns] < 0) return;
        lists[e * sets + rank[placement.columns]].push_back(placement.diagonals);
        if (++total % batch_ != 0) return;
        pack();
        join_.run(blocks_, odd_rows);
      };
      for (const LineSet even_rows : wrappings(plan_.n, plan_.even_rows[e])) {
        const std::vector<Row> rows = quarter_rows(size, plan_.colour, even, even_rows);
        place(rows.data(), rows.size(), {}, add);
      }
    }
    pack();
    blocks_hold_all_ = total < batch_;
  }

  TallyPlan plan_;
  std::size_t batch_;
  Join join_;
  std::vector<Cell> cells_;
  std::vector<Block> blocks_;
  bool blocks_hold_all_ = false;
};

}}  // namespace nqueens::detail
