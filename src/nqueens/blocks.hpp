// Packs placements into blocks of 512, stored sideways: one slice per diagonal.
#pragma once

#include <algorithm>

#include "pass.hpp"
#include "wrap.hpp"

namespace nqueens { namespace detail {

// Stands in for a missing placement. It holds every diagonal, so no probe ever counts it.
constexpr Diagonals no_placement = ~Diagonals{0};

// Eight placements that add to the same row of a tally.
struct Group {
  Diagonals shared;
  const Diagonals* placements;
  Cell* row;
};

inline Diagonals held(Diagonals placement) { return placement; }
inline Diagonals held(const Group& group) { return group.shared; }

// Reorders items so that each `size` in a row tend to share some of the diagonals in
// [key, last_key): those holding the first come first, bundled in turn by the later ones. What
// does not fill a bundle joins the rest. Returns where the items left over begin.
template <class Item>
Item* bundle(Item* first, Item* last, std::ptrdiff_t size, const Diagonals* key,
             const Diagonals* last_key) {
  for (; key != last_key && last - first > size; ++key) {
    Item* rest =
        std::partition(first, last, [key](const Item& item) { return (held(item) & *key) != 0; });
    first = bundle(first, rest, size, key + 1, last_key);
  }
  return last - (last - first) % size;
}

struct Block {
  Diagonals shared = no_placement;  // held by every placement
  Slices free;                      // slice d: the placements that leave diagonal d free
  Cell* rows[block_groups];         // the tally row of each group

  Block(int n, const Group* groups) : free(2 * n + 1) {
    for (std::size_t g = 0; g < block_groups; ++g) {
      shared &= groups[g].shared;
      rows[g] = groups[g].row;
      for (int bit = 0; bit < 8; ++bit) {
        Word bytes = 0;  // byte b: the group's placements that leave diagonal 8b + bit free
        for (std::size_t i = 0; i < group_size; ++i) {
          bytes |= (~groups[g].placements[i] >> bit & 0x0101010101010101) << i;
        }
        for (int d = bit; d <= 2 * n; d += 8, bytes >>= 8) {
          free.at(d)[g / 8] |= (bytes & 0xff) << g % 8 * 8;
        }
      }
    }
  }
};

// Consumes `lists`, where list i holds the placements that add to the row at cells + i * stride.
inline std::vector<Block> make_blocks(int n, Parity colour,
                                      std::vector<std::vector<Diagonals>>& lists, Cell* cells,
                                      std::size_t stride) {
  const int size = wrapped_size(n);
  const std::vector<Diagonals> keys = long_diagonals(size, colour);
  const Diagonals* last_key = keys.data() + keys.size();
  std::vector<Group> groups;
  for (std::size_t i = 0; i < lists.size(); ++i) {
    std::vector<Diagonals>& list = lists[i];
    bundle(list.data(), list.data() + list.size(), group_size, keys.data(), last_key);
    while (list.size() % group_size != 0) list.push_back(no_placement);
    for (std::size_t first = 0; first < list.size(); first += group_size) {
      Diagonals shared = no_placement;
      for (std::size_t j = 0; j < group_size; ++j) shared &= list[first + j];
      groups.push_back({shared, &list[first], cells + i * stride});
    }
  }
  bundle(groups.data(), groups.data() + groups.size(), block_groups, keys.data(), last_key);
  const std::vector<Diagonals> nothing(group_size, no_placement);
  while (groups.size() % block_groups != 0) groups.push_back({no_placement, nothing.data(), cells});

  std::vector<Block> blocks;
  for (std::size_t i = 0; i < groups.size(); i += block_groups) {
    blocks.emplace_back(size, &groups[i]);
  }
  for (std::vector<Diagonals>& list : lists) list = std::vector<Diagonals>();
  return blocks;
}

}}  // namespace nqueens::detail
