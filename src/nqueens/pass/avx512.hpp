#pragma once
// The pass in AVX-512, where a slice is one register. portable.hpp says what each function does.

#include "loops.hpp"
#include "x86.hpp"

// Older compilers lack the bit count per byte.
#if defined(NQUEENS_X86) && (__clang_major__ >= 11 || __GNUC__ >= 8)
#include <immintrin.h>

#define NQUEENS_AVX512 __attribute__((target("avx512f,avx512bw,avx512bitalg,bmi,bmi2,popcnt")))

namespace nqueens { namespace detail {

class Avx512Bits {
 public:
  NQUEENS_AVX512 Avx512Bits() : bytes_() {}
  NQUEENS_AVX512 explicit Avx512Bits(const Slice& slice) : bytes_(Bytes(load(&slice))) {}

  // The loop waits for loads, so it reads a probe once. A rotation, unlike a shift, needs no copy.
  NQUEENS_AVX512 Avx512Bits(const PairTable* tables, Placement probe, std::size_t pair) {
    const unsigned turn = (8 * pair - 6) % 64;
    Placement turned = probe >> turn | probe << (64 - turn);
    __asm__("" : "+r"(turned));
    const char* table = reinterpret_cast<const char*>(tables[pair].of);
    bytes_ = Bytes(load(table + (turned & 0xff << 6)));
    static_assert(sizeof(Slice) == 1 << 6, "the offset is the index times 64");
  }

  NQUEENS_AVX512 void store(Slice& slice) const { _mm512_storeu_si512(&slice, bits()); }
  NQUEENS_AVX512 void operator&=(const Avx512Bits& other) { bytes_ &= other.bytes_; }
  NQUEENS_AVX512 bool any() const { return nonzero_words() != 0; }
  NQUEENS_AVX512 unsigned nonzero_words() const { return _mm512_test_epi64_mask(bits(), bits()); }

  NQUEENS_AVX512 void add_bits_per_byte(const Avx512Bits& other) {
    bytes_ += Bytes(_mm512_popcnt_epi8(other.bits()));
  }

  NQUEENS_AVX512 void widen_to(Cell* sums) const {
    _mm512_storeu_si512(sums, widened(0));
    _mm512_storeu_si512(sums + 32, widened(1));
  }

  NQUEENS_AVX512 void add_bytes_to(Cell* sums) const {
    _mm512_storeu_si512(sums, _mm512_adds_epu16(load(sums), widened(0)));
    _mm512_storeu_si512(sums + 32, _mm512_adds_epu16(load(sums + 32), widened(1)));
  }

  NQUEENS_AVX512 static bool add_to_strips(const Sums& sums, const Strip* strips, Cells cells) {
    __m256i most = _mm256_setzero_si256();
    for (std::size_t g = 0; g < block_groups; g += 16) {
      __m512i a[8];
      __m512i b[8];
      NQUEENS_UNROLL
      for (std::size_t c = 0; c < 8; ++c) {
        a[c] = _mm512_maskz_inserti64x4(all, _mm512_castsi256_si512(sixteen(&sums.of[c][g])),
                                        sixteen(&sums.of[c + 8][g]), 1);
      }
      interleave(a, b);
      interleave(b, a);
      interleave(a, b);
      NQUEENS_UNROLL
      for (std::size_t i = 0; i < 8; ++i) {
        const __m512i two_groups = _mm512_maskz_shuffle_i64x2(all, b[i], b[i], 0xd8);
        most = _mm256_max_epu16(most, add(cells.strip(strips[g + i]), half(two_groups, 0)));
        most = _mm256_max_epu16(most, add(cells.strip(strips[g + i + 8]), half(two_groups, 1)));
      }
    }
    return _mm256_movemask_epi8(_mm256_cmpeq_epi16(most, _mm256_set1_epi16(-1))) == 0;
  }

 private:
  using Bytes = std::uint8_t __attribute__((vector_size(64)));

  // GCC 12 warns, wrongly, of unset values in the intrinsics that take no mask.
  static constexpr __mmask8 all = 0xff;

  NQUEENS_AVX512 __m512i bits() const { return __m512i(bytes_); }
  NQUEENS_AVX512 __m512i widened(int i) const { return _mm512_cvtepu8_epi16(half(bits(), i)); }
  NQUEENS_AVX512 static __m512i load(const void* vector) { return _mm512_loadu_si512(vector); }

  NQUEENS_AVX512 static __m256i half(__m512i vector, int i) {
    return i == 0 ? _mm512_maskz_extracti64x4_epi64(all, vector, 0)
                  : _mm512_maskz_extracti64x4_epi64(all, vector, 1);
  }

  NQUEENS_AVX512 static __m256i sixteen(const Cell* cells) {
    return _mm256_loadu_si256(reinterpret_cast<const __m256i*>(cells));
  }

  // A perfect shuffle of 8 vectors. Three of them transpose the 8 x 8 cells in each lane.
  NQUEENS_AVX512 static void interleave(const __m512i* in, __m512i* out) {
    NQUEENS_UNROLL
    for (std::size_t i = 0; i < 4; ++i) {
      out[2 * i] = _mm512_unpacklo_epi16(in[i], in[i + 4]);
      out[2 * i + 1] = _mm512_unpackhi_epi16(in[i], in[i + 4]);
    }
  }

  NQUEENS_AVX512 static __m256i add(Cell* cells, __m256i more) {
    prefetch(cells + chunk_cells);
    const __m256i sums = _mm256_adds_epu16(sixteen(cells), more);
    _mm256_storeu_si256(reinterpret_cast<__m256i*>(cells), sums);
    return sums;
  }

  Bytes bytes_;
};

class Avx512Pass final : public Pass {
 public:
  static bool runs_on(const X86Features& cpu) {
    return cpu.saves_ymm && cpu.saves_zmm && cpu.avx512f && cpu.avx512bw && cpu.avx512bitalg &&
           cpu.avx && cpu.avx2 && cpu.bmi && cpu.bmi2 && cpu.popcnt;
  }

  const char* name() const override { return "AVX512"; }

  NQUEENS_AVX512 Placement* avoid(Placements placements, Crossings diagonal,
                                  Placement* out) const override {
    return keep<false>(placements, diagonal, 0, 0, out);
  }

  NQUEENS_AVX512 __attribute__((flatten)) const Extension* grow(
      const Growth& growth) const override {
    return grow_with(*this, growth);
  }

  NQUEENS_AVX512 __attribute__((flatten)) bool meet(const Meeting& meeting) const override {
    return meet_with<Avx512Bits>(meeting);
  }

  template <bool grows>
  NQUEENS_AVX512 Placement* keep(Placements placements, Crossings one, Crossings other,
                                 Placement added, Placement* out) const {
    for (const Placement* next = placements.first;; next += 8) {
      __m512i items = _mm512_loadu_si512(next);
      __m512i crossed = borrows(items ^ eight(one));
      if (grows) crossed |= borrows(items ^ eight(other));
      if (grows) items |= eight(added);
      const __mmask8 kept = _mm512_testn_epi64_mask(crossed, eight(8 * every_digit));
      _mm512_storeu_si512(out, _mm512_mask_compress_epi64(items, kept, items));
      const std::ptrdiff_t left = placements.last - next;
      if (left <= 8) return out + __builtin_popcount(kept & ((1U << left) - 1));
      out += __builtin_popcount(kept);
    }
  }

 private:
  NQUEENS_AVX512 static __m512i eight(Word word) {
    return _mm512_set1_epi64(static_cast<long long>(word));
  }

  NQUEENS_AVX512 static __m512i borrows(__m512i digits) {
    return ~digits & _mm512_sub_epi64(digits, eight(every_digit));
  }
};

}}  // namespace nqueens::detail
#endif
