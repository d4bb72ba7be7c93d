#pragma once
// The pass in NEON, which every aarch64 CPU has. portable.hpp says what each function does.

#include "portable.hpp"

#if defined(__aarch64__) && defined(__AARCH64EL__) && defined(__ARM_NEON)
#include <arm_neon.h>

#define NQUEENS_NEON

namespace nqueens { namespace detail {

class NeonBits {
 public:
  NeonBits() : parts_() {}

  explicit NeonBits(const Slice& slice) {
    NQUEENS_UNROLL
    for (std::size_t i = 0; i < 4; ++i)
      parts_[i] = vreinterpretq_u8_u64(vld1q_u64(slice.words + 2 * i));
  }

  NeonBits(const PairTable* tables, Placement probe, std::size_t pair)
      : NeonBits(tables[pair].of[probe >> 8 * pair & 0xff]) {}

  void store(Slice& slice) const {
    NQUEENS_UNROLL
    for (std::size_t i = 0; i < 4; ++i)
      vst1q_u64(slice.words + 2 * i, vreinterpretq_u64_u8(parts_[i]));
  }

  void operator&=(const NeonBits& other) {
    NQUEENS_UNROLL
    for (std::size_t i = 0; i < 4; ++i) parts_[i] &= other.parts_[i];
  }

  bool any() const {
    return vmaxvq_u32(vreinterpretq_u32_u8(parts_[0] | parts_[1] | parts_[2] | parts_[3])) != 0;
  }

  // Three rounds of pairwise maxima leave one byte of each word.
  unsigned nonzero_words() const {
    const uint8x16_t twos =
        vpmaxq_u8(vpmaxq_u8(parts_[0], parts_[1]), vpmaxq_u8(parts_[2], parts_[3]));
    const uint8x8_t ones = vget_low_u8(vpmaxq_u8(twos, twos));
    return vaddv_u8(vtst_u8(ones, ones) & vcreate_u8(0x8040201008040201));
  }

  void add_bits_per_byte(const NeonBits& other) {
    NQUEENS_UNROLL
    for (std::size_t i = 0; i < 4; ++i) parts_[i] += vcntq_u8(other.parts_[i]);
  }

  void widen_to(Cell* sums) const {
    NQUEENS_UNROLL
    for (std::size_t i = 0; i < 8; ++i) vst1q_u16(sums + 8 * i, widened(i));
  }

  void add_bytes_to(Cell* sums) const {
    NQUEENS_UNROLL
    for (std::size_t i = 0; i < 8; ++i) add(sums + 8 * i, widened(i));
  }

  static bool add_to_strips(const Sums& sums, const Strip* strips, Cells cells) {
    uint16x8_t most = vdupq_n_u16(0);
    for (std::size_t g = 0; g < block_groups; g += 8) {
      for (std::size_t c = 0; c < chunk_cells; c += 8) {
        uint16x8_t a[8];
        uint16x8_t b[8];
        NQUEENS_UNROLL
        for (std::size_t i = 0; i < 8; ++i) a[i] = vld1q_u16(&sums.of[c + i][g]);
        interleave(a, b);
        interleave(b, a);
        interleave(a, b);
        NQUEENS_UNROLL
        for (std::size_t i = 0; i < 8; ++i)
          most = vmaxq_u16(most, add(cells.strip(strips[g + i]) + c, b[i]));
      }
    }
    return vmaxvq_u16(most) != full_cell;
  }

 private:
  uint16x8_t widened(std::size_t eighth) const {
    const uint8x16_t part = parts_[eighth / 2];
    return vmovl_u8(eighth % 2 == 0 ? vget_low_u8(part) : vget_high_u8(part));
  }

  // A perfect shuffle of 8 vectors. Three of them transpose 8 x 8 cells.
  static void interleave(const uint16x8_t* in, uint16x8_t* out) {
    NQUEENS_UNROLL
    for (std::size_t i = 0; i < 4; ++i) {
      out[2 * i] = vzip1q_u16(in[i], in[i + 4]);
      out[2 * i + 1] = vzip2q_u16(in[i], in[i + 4]);
    }
  }

  static uint16x8_t add(Cell* cells, uint16x8_t more) {
    const uint16x8_t sums = vqaddq_u16(vld1q_u16(cells), more);
    vst1q_u16(cells, sums);
    return sums;
  }

  uint8x16_t parts_[4];
};

// A vector holds just two placements, so the portable pass filters them.
class NeonPass final : public PortablePass {
 public:
  const char* name() const override { return "NEON"; }
  bool meet(const Meeting& meeting) const override { return meet_with<NeonBits>(meeting); }
};

}}  // namespace nqueens::detail
#endif
