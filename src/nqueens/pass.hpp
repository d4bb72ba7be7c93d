// The inner loops, which meet a block of 512 placements with a list of probes, in plain C++.
#pragma once

#include <algorithm>
#include <memory>

#include "quarter.hpp"

namespace nqueens { namespace detail {

// A slice has one bit for each placement of a block, and so one byte for each of its groups.
using Word = std::uint64_t;
constexpr std::size_t slice_words = 8;
constexpr std::size_t group_size = 8;
constexpr std::size_t block_groups = 64;

// One entry of a tally. Its top bit is kept clear to detect overflow.
using Cell = std::uint16_t;
constexpr std::size_t cells_per_vector = 16;

// A placement on the odd rows, as word offsets: where its counters are and, for each pair of its
// queens, which slice tells the placements that they leave in peace.
struct Probe {
  Diagonals diagonals;
  std::uint16_t counters;
  std::uint16_t pairs[max_board_size / 4];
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

class Pass {
 public:
  virtual ~Pass() = default;
  virtual const char* name() const { return "portable"; }

  // For each square of `outer` and then each of `inner`, ANDs their four diagonals' slices.
  virtual void pair_up(const Word* free, Row outer, Row inner, Word* pairs) const {
    for (int i = 0; i < outer.width; ++i) {
      for (int j = 0; j < inner.width; ++j) {
        for (const Word* w = free; w != free + slice_words; ++w) {
          *pairs++ = w[(outer.rising + i) * slice_words] & w[(outer.falling + i) * slice_words] &
                     w[(inner.rising + j) * slice_words] & w[(inner.falling + j) * slice_words];
        }
      }
    }
  }

  // ANDs each probe's slices and adds the set bits of each byte to the probe's byte counters.
  // Returns where it stopped: at `last`, or as soon as a counter reaches 128.
  virtual const Probe* count(const Probe* first, const Probe* last, std::size_t row_pairs,
                             const Word* pairs, Word* counters) const {
    for (Word seen = 0; first != last && (seen & 0x8080808080808080) == 0; ++first) {
      Word peaceful[slice_words];
      std::copy_n(pairs + first->pairs[0], slice_words, peaceful);
      for (std::size_t pair = 1; pair < row_pairs; ++pair) {
        for (std::size_t w = 0; w < slice_words; ++w) peaceful[w] &= pairs[first->pairs[pair] + w];
      }
      Word* sums = counters + first->counters;
      for (std::size_t w = 0; w < slice_words; ++w) sums[w] += count_bits_per_byte(peaceful[w]);
      for (std::size_t w = 0; w < slice_words; ++w) seen |= sums[w];
    }
    return first;
  }

  // Moves byte g of counter slice c to rows[g][c]. `columns` is a multiple of cells_per_vector.
  // Returns false if a cell's top bit is then set.
  virtual bool flush(Word* counters, std::size_t columns, Cell* const* rows) const {
    unsigned seen = 0;
    for (std::size_t g = 0; g < block_groups; ++g) {
      for (std::size_t c = 0; c < columns; ++c) {
        const Word byte = counters[c * slice_words + g / 8] >> g % 8 * 8 & 0xff;
        seen |= rows[g][c] = static_cast<Cell>(rows[g][c] + byte);
      }
    }
    std::fill_n(counters, columns * slice_words, 0);
    return seen < 0x8000;
  }

 private:
  static Word count_bits_per_byte(Word bits) {
    bits -= bits >> 1 & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
    return (bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f;
  }
};

}}  // namespace nqueens::detail
