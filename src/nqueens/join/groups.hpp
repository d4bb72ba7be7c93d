// Lists the placements that go into blocks, and deals each strip's into groups.
#pragma once

#include "bundle.hpp"

namespace nqueens { namespace detail {

// Strip s * ranks + r is for the placements on any of row_sets[s] whose columns have rank r.
struct StripPlan {
  std::vector<std::vector<Rows>> row_sets;
  std::vector<RankedSet> column_sets;
};

// Stands in for a missing placement. It holds every diagonal, so it is nobody's partner.
constexpr Diagonals no_placement = ~Diagonals{0};

// Placements of one strip: group_size from `first_member` on, or the single one `shared`.
struct Group {
  Diagonals shared;
  std::uint32_t first_member;
  Strip strip;
};

constexpr Group empty_group = {no_placement, 0, 0};

constexpr std::size_t members_per_group(Packing packing) {
  return packing == Packing::groups ? group_size : 1;
}

inline Diagonals held(const Group& group) { return group.shared; }

inline Diagonals diagonals_of(Placement placement, const Rows& rows) {
  Diagonals diagonals = 0;
  for (const Row& row : rows) {
    diagonals |= (Diagonals{1} << row.rising | Diagonals{1} << row.falling) << (placement & 15);
    placement >>= 4;
  }
  return diagonals;
}

struct Groups {
  // The first members are those of empty_group.
  std::vector<Diagonals> members = std::vector<Diagonals>(group_size, no_placement);
  std::vector<Group> groups;

  Groups(const Pass& pass, const StripPlan& plan, const Bundler& bundler, Packing packing) {
    const std::size_t size = members_per_group(packing);
    const std::vector<std::size_t> borders = list(pass, plan, size);
    require(borders.size() - 1 <= max_strips, "too many strips");
    groups.reserve(members.size() / size + block_size);
    for (std::size_t strip = 0; strip + 1 < borders.size(); ++strip) {
      if (size > 1 && members.size() > few_placements) {
        bundler.bundle(members.data() + borders[strip], members.data() + borders[strip + 1],
                       group_size, 0, nullptr);
      }
      for (std::size_t first = borders[strip]; first < borders[strip + 1]; first += size) {
        Diagonals shared = no_placement;
        for (std::size_t i = 0; i < size; ++i) shared &= members[first + i];
        groups.push_back({shared, static_cast<std::uint32_t>(first), static_cast<Strip>(strip)});
      }
    }
    if (size == 1) members = std::vector<Diagonals>();  // makes room for the blocks
  }

  // Placement i of the groups from `first` on.
  Diagonals placement(std::size_t first, std::size_t i) const {
    if (members.empty()) return groups[first + i].shared;
    return members[groups[first + i / group_size].first_member + i % group_size];
  }

 private:
  // So few meet too few probes to repay bundling.
  static constexpr std::size_t few_placements = 8 * block_size;

  // Appends each strip's placements to `members`, filled up to whole groups. Returns the borders.
  std::vector<std::size_t> list(const Pass& pass, const StripPlan& plan, std::size_t size) {
    Lister lister(pass, plan.column_sets);
    std::vector<std::vector<Diagonals>> by_rank(plan.column_sets.back().rank + 1);
    std::vector<std::size_t> borders = {members.size()};
    for (const std::vector<Rows>& row_sets : plan.row_sets) {
      for (const Rows& rows : row_sets) {
        lister.list(rows, [&](Placements listed) {
          for (const Placement* next = listed.first; next != listed.last; ++next) {
            by_rank[rank_of(*next)].push_back(diagonals_of(*next, rows));
          }
        });
      }
      for (std::vector<Diagonals>& strip : by_rank) {
        members.insert(members.end(), strip.begin(), strip.end());
        while (members.size() % size != 0) members.push_back(no_placement);
        borders.push_back(members.size());
        strip.clear();
      }
    }
    return borders;
  }
};

}}  // namespace nqueens::detail
