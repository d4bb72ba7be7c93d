#pragma once
// The loops that all passes use. `Bits` is a slice held in one instruction set's registers;
// portable.hpp says what it must offer.

#include <algorithm>

#include "pass.hpp"

// A loop must become part of its pass, to be compiled for that pass's instructions.
#ifdef __GNUC__
#define NQUEENS_LOOP __attribute__((always_inline)) inline
#else
#define NQUEENS_LOOP inline
#endif

namespace nqueens { namespace detail {

template <class Filter>
NQUEENS_LOOP const Extension* grow_with(const Filter& filter, const Growth& growth) {
  const Extension* last = growth.last;
  const Placement* const* old_borders = growth.old_borders;
  const Placement** new_borders = growth.new_borders;
  Placement* out = growth.out;
  for (const Extension* next = growth.first; next != last; ++next) {
    const Placements from = {old_borders[next->from], old_borders[next->from + 1]};
    if (from.last - from.first > growth.limit - out) return next;
    out = filter.template keep<true>(from, growth.rising[next->column],
                                     growth.falling[next->column], next->added, out);
    new_borders[next->to + 1] = out;
  }
  return last;
}

// For a chunk of ranks, the partners that each group of a block has found.
struct Sums {
  Cell of[chunk_cells][block_groups];
};

// The block's placements that a queen on one square of `row` leaves in peace.
template <class Bits>
NQUEENS_LOOP Bits at_peace_with(const Slice* free, Row row, unsigned column) {
  Bits bits(free[row.rising + column]);
  bits &= Bits(free[row.falling + column]);
  return bits;
}

// The columns of `row` in which a probe can have her queen.
inline Word open_columns(Row row, Diagonals avoided) {
  return ~(avoided >> row.rising | avoided >> row.falling) & ((Word{1} << row.width) - 1);
}

// So few probes use fewer entries than their open squares would fill.
constexpr std::ptrdiff_t few_probes = 32;

// For two squares on a pair of rows, an entry is the AND of the slices of their four diagonals.
template <class Bits>
NQUEENS_LOOP void fill_pair_table(const Meeting& meeting, std::size_t pair) {
  const Row inner = meeting.rows[2 * pair];
  const Row outer = meeting.rows[2 * pair + 1];
  const Slice* free = meeting.free;
  const Placements probes = meeting.probes;
  Slice* table = meeting.pair_tables[pair].of;
  if (probes.last - probes.first <= few_probes) {
    for (const Placement* probe = probes.first; probe != probes.last; ++probe) {
      const unsigned digits = *probe >> 8 * pair & 0xff;
      Bits both = at_peace_with<Bits>(free, inner, digits & 15);
      both &= at_peace_with<Bits>(free, outer, digits >> 4);
      both.store(table[digits]);
    }
    return;
  }
  const Word inner_columns = open_columns(inner, meeting.avoided);
  for (Word is = open_columns(outer, meeting.avoided); is != 0; is &= is - 1) {
    const Bits square = at_peace_with<Bits>(free, outer, lowest_index(is));
    Slice* entries = table + (lowest_index(is) << 4);
    for (Word js = inner_columns; js != 0; js &= js - 1) {
      Bits both = at_peace_with<Bits>(free, inner, lowest_index(js));
      both &= square;
      both.store(entries[lowest_index(js)]);
    }
  }
}

// The placements of a block that a probe leaves in peace.
template <class Bits, std::size_t pairs>
NQUEENS_LOOP Bits partners_of(const Placement& probe, const PairTable* tables) {
  Bits partners(tables, probe, 0);
  NQUEENS_UNROLL
  for (std::size_t pair = 1; pair < pairs; ++pair) partners &= Bits(tables, probe, pair);
  return partners;
}

// Sums the partners of the probes in a chunk of ranks, and returns the first probe beyond it.
template <class Bits, std::size_t pairs>
NQUEENS_LOOP const Placement* sum_chunk(const Placement* probe, const PairTable* tables,
                                        std::size_t rank, Sums& sums) {
  for (Cell* of_rank : sums.of) {
    const Placement next_rank = Placement{++rank} << rank_shift;
    bool is_first = true;
    do {
      Bits bytes;
      // As many steps as cannot overflow a byte, two at a time.
      for (std::size_t twos = 0xff / group_size / 2; twos != 0 && *probe < next_rank; --twos) {
        bytes.add_bits_per_byte(partners_of<Bits, pairs>(*probe++, tables));
        if (*probe >= next_rank) break;
        bytes.add_bits_per_byte(partners_of<Bits, pairs>(*probe++, tables));
      }
      if (is_first) {
        bytes.widen_to(of_rank);
      } else {
        bytes.add_bytes_to(of_rank);
      }
      is_first = false;
    } while (*probe < next_rank);
  }
  return probe;
}

// Where partners are many, they are summed by group, and reach the strips a chunk at a time.
template <class Bits>
NQUEENS_LOOP bool meet_groups(const Meeting& meeting) {
  const PairTable* tables = meeting.pair_tables;
  Sums sums;
  for (const Placement* probe = meeting.probes.first; probe != meeting.probes.last;) {
    const std::size_t rank = rank_of(*probe) / chunk_cells * chunk_cells;
    switch (meeting.row_pairs) {
      case 2:
        probe = sum_chunk<Bits, 2>(probe, tables, rank, sums);
        break;
      case 3:
        probe = sum_chunk<Bits, 3>(probe, tables, rank, sums);
        break;
      default:
        probe = sum_chunk<Bits, 4>(probe, tables, rank, sums);
    }
    const Cells chunk = {meeting.cells.first + rank, meeting.cells.stride};
    if (!Bits::add_to_strips(sums, meeting.strips, chunk)) return false;
  }
  return true;
}

// A partner's cell is seldom in the cache. So it is asked for, and gets its 1 some partners later.
class Pending {
 public:
  Pending() { std::fill_n(cells_, delay, &unused_); }

  // Both return false if a cell became full.
  bool add(Cell* cell) {
    prefetch(cell);
    std::swap(cell, cells_[next_++ % delay]);
    return ++*cell != full_cell;
  }

  bool finish() {
    bool fits = true;
    for (Cell* cell : cells_) fits &= ++*cell != full_cell;
    return fits;
  }

 private:
  static constexpr std::size_t delay = 32;

  Cell unused_ = 0;
  Cell* cells_[delay];
  std::size_t next_ = 0;
};

// Asking each probe or word whether it has a partner would be a coin toss. So the answers gather
// in masks, and only their set bits are walked.
constexpr std::ptrdiff_t most_finds = 64;  // the bits of a mask

// The partners of those probes that may have any.
struct Finds {
  std::size_t size;
  Slice slices[most_finds];
  std::size_t ranks[most_finds];
  Word words[most_finds / 8];  // bit 8i + w of them all: whether word w of slices[i] is not 0
};

// The first eight queens of most probes leave no partner already.
template <class Bits>
NQUEENS_LOOP void find_partners(Placements probes, const PairTable* tables, std::size_t pairs,
                                Finds& finds) {
  constexpr std::size_t first_pairs = fewest_pairs(Packing::singles);
  Word lucky = 0;  // bit i: whether probes.last[-1 - i] may have a partner
  for (const Placement* probe = probes.first; probe != probes.last; ++probe)
    lucky = 2 * lucky + (partners_of<Bits, first_pairs>(*probe, tables).any() ? 1 : 0);
  std::size_t i = 0;
  for (Word words = 0; lucky != 0; ++i, lucky &= lucky - 1) {
    const Placement& probe = *(probes.last - 1 - lowest_index(lucky));
    Bits partners = partners_of<Bits, first_pairs>(probe, tables);
    if (pairs > first_pairs) partners &= Bits(tables, probe, first_pairs);
    if (pairs > first_pairs + 1) partners &= Bits(tables, probe, first_pairs + 1);
    partners.store(finds.slices[i]);
    finds.ranks[i] = rank_of(probe);
    words = (i % 8 == 0 ? 0 : words) | Word{partners.nonzero_words()} << i % 8 * 8;
    finds.words[i / 8] = words;
  }
  finds.size = i;
}

NQUEENS_LOOP bool add_singly(const Finds& finds, const Strip* strips, Cells cells,
                             Pending& pending) {
  for (std::size_t first = 0; first < finds.size; first += 8) {
    for (Word words = finds.words[first / 8]; words != 0; words &= words - 1) {
      const std::size_t i = first + lowest_index(words) / slice_words;
      const std::size_t w = lowest_index(words) % slice_words;
      for (Word word = finds.slices[i].words[w]; word != 0; word &= word - 1) {
        if (!pending.add(cells.strip(strips[64 * w + lowest_index(word)]) + finds.ranks[i]))
          return false;
      }
    }
  }
  return true;
}

// Where partners are rare, they are added one by one.
template <class Bits>
NQUEENS_LOOP bool meet_singles(const Meeting& meeting) {
  const PairTable* tables = meeting.pair_tables;
  const Strip* strips = meeting.strips;
  const Cells cells = meeting.cells;
  Pending pending;
  Finds finds;
  for (const Placement* first = meeting.probes.first; first != meeting.probes.last;) {
    const Placement* last = first + (std::min)(most_finds, meeting.probes.last - first);
    find_partners<Bits>({first, last}, tables, meeting.row_pairs, finds);
    if (!add_singly(finds, strips, cells, pending)) return false;
    first = last;
  }
  return pending.finish();
}

template <class Bits>
NQUEENS_LOOP bool meet_with(const Meeting& meeting) {
  for (std::size_t pair = 0; pair < meeting.row_pairs; ++pair) fill_pair_table<Bits>(meeting, pair);
  return meeting.packing == Packing::groups ? meet_groups<Bits>(meeting)
                                            : meet_singles<Bits>(meeting);
}

}}  // namespace nqueens::detail
