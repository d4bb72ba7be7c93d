#pragma once
// Lists the placements that go into blocks, strip by strip.

#include "bundle.hpp"

namespace nqueens { namespace detail {

// Strip s * ranks + r is for the placements on any of row_sets[s] whose columns have rank r.
struct StripPlan {
  std::vector<std::vector<Rows>> row_sets;
  std::vector<RankedSet> column_sets;

  std::size_t ranks() const { return column_sets.back().rank + std::size_t{1}; }
};

// Stands in for a missing placement. It holds every diagonal, so it is nobody's partner.
constexpr Diagonals no_placement = ~Diagonals{0};

constexpr std::size_t members_per_group(Packing packing) {
  return packing == Packing::groups ? group_size : 1;
}

inline Diagonals diagonals_of(Placement placement, const Rows& rows) {
  Diagonals diagonals = 0;
  for (const Row& row : rows) {
    diagonals |= (Diagonals{1} << row.rising | Diagonals{1} << row.falling) << (placement & 15);
    placement >>= 4;
  }
  return diagonals;
}

// Puts each placement at members[next[its strip]++]. With no `members` it only counts.
NQUEENS_OUTLINE inline void list_by_strip(Lister& lister, const StripPlan& plan, std::size_t* next,
                                          Diagonals* members) {
  for (const std::vector<Rows>& row_sets : plan.row_sets) {
    for (const Rows& rows : row_sets) {
      lister.list(rows, [&](Placements listed) {
        for (const Placement* placement = listed.first; placement != listed.last; ++placement) {
          const std::size_t place = next[rank_of(*placement)]++;
          if (members != nullptr) members[place] = diagonals_of(*placement, rows);
        }
      });
    }
    next += plan.ranks();
  }
}

}}  // namespace nqueens::detail
