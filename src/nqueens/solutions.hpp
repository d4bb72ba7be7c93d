#pragma once
// The solutions themselves, by the plain counter's search without its mirror.

#include <vector>

#include "base/board_size.hpp"
#include "base/compiler.hpp"
#include "plain.hpp"

namespace nqueens {

namespace detail {

// Bit i stands for column i. Returns false once `visit` has.
template <class Visit>
bool visit_completions(std::vector<int>& columns, std::size_t row, Attacks attacks, Visit& visit) {
  if (row == columns.size())
    return static_cast<bool>(visit(static_cast<const std::vector<int>&>(columns)));
  const Squares whole_row = (1U << columns.size()) - 1;
  for (Squares rest = safe_squares(whole_row, attacks); rest != 0; rest = without_last(rest)) {
    columns[row] = static_cast<int>(lowest_index(rest));
    const Attacks below = one_row_down(attacks, rest - without_last(rest));
    if (!detail::visit_completions(columns, row + 1, below, visit)) return false;
  }
  return true;
}

}  // namespace detail

// Calls visit(const std::vector<int>& columns) for each solution until it returns false. Row r's
// queen stands in columns[r], from 0, and the solutions come in ascending order of these vectors.
// Throws std::out_of_range unless 1 <= n <= max_board_size.
template <class Visit>
void for_each_solution(int n, Visit&& visit) {
  detail::require_board_size(n);
  std::vector<int> columns(static_cast<std::size_t>(n));
  detail::visit_completions(columns, 0, detail::Attacks{0, 0, 0}, visit);
}

}  // namespace nqueens
