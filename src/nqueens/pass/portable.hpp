#pragma once
// The pass in plain C++, which also says what the other passes do.

#include <cstring>

#include "loops.hpp"

namespace nqueens { namespace detail {

// Compilers that know vectors take two words at a time, on any CPU.
#if defined(__clang__) || (defined(__GNUC__) && __GNUC__ >= 5)
using Words = Word __attribute__((vector_size(16)));
#else
using Words = Word;
#endif

class PortableBits {
 public:
  PortableBits() : parts_() {}

  explicit PortableBits(const Slice& slice) {
    NQUEENS_UNROLL
    for (std::size_t i = 0; i < parts; ++i)
      std::memcpy(&parts_[i], slice.words + i * slice_words / parts, sizeof(Words));
  }

  // The entry for the probe's queens on a pair of rows.
  PortableBits(const PairTable* tables, Placement probe, std::size_t pair)
      : PortableBits(tables[pair].of[probe >> 8 * pair & 0xff]) {}

  void store(Slice& slice) const {
    NQUEENS_UNROLL
    for (std::size_t i = 0; i < parts; ++i)
      std::memcpy(slice.words + i * slice_words / parts, &parts_[i], sizeof(Words));
  }

  void operator&=(const PortableBits& other) {
    NQUEENS_UNROLL
    for (std::size_t i = 0; i < parts; ++i) parts_[i] &= other.parts_[i];
  }

  bool any() const {
    Words all = parts_[0];
    NQUEENS_UNROLL
    for (std::size_t i = 1; i < parts; ++i) all |= parts_[i];
    Word words[2] = {};
    std::memcpy(words, &all, sizeof all);
    return (words[0] | words[1]) != 0;
  }

  // Bit w tells whether word w is not 0.
  unsigned nonzero_words() const {
    Slice slice;
    store(slice);
    unsigned words = 0;
    NQUEENS_UNROLL
    for (std::size_t w = 0; w < slice_words; ++w) words |= (slice.words[w] != 0 ? 1U : 0U) << w;
    return words;
  }

  // Adds the number of set bits in each byte of `other` to the same byte here.
  void add_bits_per_byte(const PortableBits& other) {
    NQUEENS_UNROLL
    for (std::size_t i = 0; i < parts; ++i) {
      Words bits = other.parts_[i];
      bits -= bits >> 1 & 0x5555555555555555;
      bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
      parts_[i] += (bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f;
    }
  }

  // Sets sums[g] to group g's byte, which is bits 8g to 8g + 7 on a machine of either byte order.
  void widen_to(Cell* sums) const {
    const Word offsets = 0x0706050403020100;
    const std::size_t reversal = *reinterpret_cast<const unsigned char*>(&offsets);
    Slice slice;
    store(slice);
    for (std::size_t g = 0; g < block_groups; ++g)
      sums[g] = reinterpret_cast<const unsigned char*>(&slice)[g ^ reversal];
  }

  // Adds the bytes instead. A sum stops at full_cell.
  void add_bytes_to(Cell* sums) const {
    Cell more[block_groups];
    widen_to(more);
    for (std::size_t g = 0; g < block_groups; g += chunk_cells) add_chunk(more + g, sums + g);
  }

  // Adds each group's sums to the start of its strip. Returns false if a cell is then full.
  static bool add_to_strips(const Sums& sums, const Strip* strips, Cells cells) {
    Cell by_group[block_groups][chunk_cells];
    for (std::size_t g = 0; g < block_groups; ++g) {
      for (std::size_t c = 0; c < chunk_cells; ++c) by_group[g][c] = sums.of[c][g];
    }
    bool fits = true;
    for (std::size_t g = 0; g < block_groups; ++g)
      fits &= add_chunk(by_group[g], cells.strip(strips[g]));
    return fits;
  }

 private:
  static constexpr std::size_t parts = sizeof(Slice) / sizeof(Words);

  // Works on a copy, which the compiler knows not to overlap `more`.
  NQUEENS_OUTLINE static bool add_chunk(const Cell* more, Cell* cells) {
    Cell sums[chunk_cells];
    std::memcpy(sums, cells, sizeof sums);
    Cell full = 0;
    for (std::size_t i = 0; i < chunk_cells; ++i) {
      const auto sum = static_cast<Cell>(sums[i] + more[i]);
      sums[i] = sum | (sum < more[i] ? full_cell : Cell{0});
      full = static_cast<Cell>(full | (sums[i] == full_cell ? full_cell : 0));
    }
    std::memcpy(cells, sums, sizeof sums);
    return full == 0;
  }

  Words parts_[parts];
};

class PortablePass : public Pass {
 public:
  const char* name() const override { return "portable"; }

  Placement* avoid(Placements placements, Crossings diagonal, Placement* out) const override {
    return keep<false>(placements, diagonal, 0, 0, out);
  }

  const Extension* grow(const Growth& growth) const override { return grow_with(*this, growth); }

  bool meet(const Meeting& meeting) const override { return meet_with<PortableBits>(meeting); }

  // Copies the placements that have no queen on diagonal `one`. If `grows`, they must have none on
  // `other` either, and the copies get the bits of `added`.
  template <bool grows>
  Placement* keep(Placements placements, Crossings one, Crossings other, Placement added,
                  Placement* out) const {
    for (const Placement* next = placements.first; next != placements.last; ++next) {
      const Placement placement = *next;
      const Word met = zero_digits(placement ^ one) | (grows ? zero_digits(placement ^ other) : 0);
      *out = placement | added;
      out += met == 0 ? 1 : 0;
    }
    return out;
  }

 private:
  // Not 0 if a digit is 0: the lowest such digit borrows, and so gains its top bit.
  static Word zero_digits(Word digits) {
    return (digits - every_digit) & ~digits & 8 * every_digit;
  }
};

}}  // namespace nqueens::detail
