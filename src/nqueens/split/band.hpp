#pragma once
// A few sets of even rows that white may hold, and all the sets they are to be combined with.

#include "../join/lines.hpp"

namespace nqueens { namespace detail {

struct WeightedSet {
  LineSet lines;
  unsigned weight;
};

template <class Set>
struct Columns {
  std::vector<Set> tied;
  std::vector<Set> untied;

  std::size_t size() const { return tied.size() + untied.size(); }
  bool is_tied(std::size_t i) const { return i < tied.size(); }
  const Set& operator[](std::size_t i) const {
    return is_tied(i) ? tied[i] : untied[i - tied.size()];
  }

  void add(Set set, bool is_a_tie) {
    std::vector<Set>& sets = is_a_tie ? tied : untied;
    sets.push_back(set);
  }
};

// A combination of four sets weighs the product of their weights, and twice that if neither
// column set is tied.
struct Band {
  int n;
  std::vector<WeightedSet> even_rows;
  std::vector<WeightedSet> odd_rows;
  Columns<WeightedSet> even_columns;
  Columns<LineSet> odd_columns;
};

}}  // namespace nqueens::detail
