// The inner loops, which meet one block of 512 placements with a list of probes, in plain C++.
// pass_avx2.hpp has the same three functions in AVX2.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>

#include "limits.hpp"
#include "quarter.hpp"

namespace nqueens {
namespace detail {

// A slice has one bit for each placement of a block, and so one byte for each of its groups.
using Word = std::uint64_t;
constexpr std::size_t slice_words = 8;
constexpr std::size_t group_size = 8;
constexpr std::size_t block_groups = 64;

// One entry of a tally. Its top bit is kept clear to detect overflow.
using Cell = std::uint16_t;
constexpr std::size_t cells_per_vector = 16;

constexpr int max_row_pairs = max_board_size / 4;

// A placement on the odd rows, as word offsets: where its counters are and, for each pair of its
// queens, which slice tells the placements that they leave in peace.
struct Probe {
  Diagonals diagonals;
  std::uint16_t counters;
  std::uint16_t pairs[max_row_pairs];
};

// Zeroed slices that start on a cache line, which `new` alone does not promise.
class Slices {
 public:
  explicit Slices(std::size_t count) : words_(new Word[(count + 1) * slice_words]()) {}

  Word* at(std::size_t slice) const {
    const std::size_t address = reinterpret_cast<std::uintptr_t>(words_.get()) / sizeof(Word);
    return &words_[(slice + 1) * slice_words - address % slice_words];
  }

 private:
  std::unique_ptr<Word[]> words_;
};

struct Pass {
  const char* name;

  // Writes a slice for each square of `outer` (major) and `inner` (minor): the AND of the slices
  // in `free` of their four diagonals.
  void (*pair_up)(const Word* free, Row outer, Row inner, Word* pairs);

  // Entry i takes probes with i + 1 row pairs. It ANDs a probe's slices and adds the set bits of
  // each byte to the probe's byte counters. It returns where it stopped: at `last`, or as soon
  // as a counter reaches 128.
  const Probe* (*count[max_row_pairs])(const Probe* first, const Probe* last, const Word* pairs,
                                       Word* counters);

  // Moves byte g of counter slice c to rows[g][c]. `columns` is a multiple of cells_per_vector.
  // Returns false if a cell's top bit is then set.
  bool (*flush)(Word* counters, std::size_t columns, Cell* const* rows);
};

namespace portable {

inline void pair_up(const Word* free, Row outer, Row inner, Word* pairs) {
  for (int i = 0; i < outer.width; ++i) {
    for (int j = 0; j < inner.width; ++j) {
      for (const Word* word = free; word != free + slice_words; ++word) {
        *pairs++ = word[(outer.rising + i) * slice_words] &
                   word[(outer.falling + i) * slice_words] &
                   word[(inner.rising + j) * slice_words] & word[(inner.falling + j) * slice_words];
      }
    }
  }
}

inline Word count_bits_per_byte(Word bits) {
  bits -= bits >> 1 & 0x5555555555555555;
  bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
  return (bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f;
}

template <int RowPairs>
const Probe* count(const Probe* first, const Probe* last, const Word* pairs, Word* counters) {
  for (Word seen = 0; first != last && (seen & 0x8080808080808080) == 0; ++first) {
    Word peaceful[slice_words];
    std::fill_n(peaceful, slice_words, ~Word{0});
    for (int pair = 0; pair < RowPairs; ++pair) {
      const Word* slice = pairs + first->pairs[pair];
      for (std::size_t w = 0; w < slice_words; ++w) peaceful[w] &= slice[w];
    }
    Word* sums = counters + first->counters;
    for (std::size_t w = 0; w < slice_words; ++w)
      seen |= sums[w] += count_bits_per_byte(peaceful[w]);
  }
  return first;
}

inline bool flush(Word* counters, std::size_t columns, Cell* const* rows) {
  unsigned seen = 0;
  for (std::size_t group = 0; group < block_groups; ++group) {
    for (std::size_t column = 0; column < columns; ++column) {
      Cell& cell = rows[group][column];
      cell = static_cast<Cell>(
          cell + (counters[column * slice_words + group / 8] >> group % 8 * 8 & 0xff));
      seen |= cell;
    }
  }
  std::fill_n(counters, columns * slice_words, 0);
  return seen < 0x8000;
}

}  // namespace portable

inline Pass portable_pass() {
  using portable::count;
  return {"portable",
          portable::pair_up,
          {count<1>, count<2>, count<3>, count<4>, count<5>, count<6>, count<7>},
          portable::flush};
}

}  // namespace detail
}  // namespace nqueens
