#pragma once
// The pass in AVX2. portable.hpp says what each function does.

#include "loops.hpp"
#include "x86.hpp"

#ifdef NQUEENS_X86
#include <immintrin.h>

// Marks each function that touches a vector, so the rest of the program runs on any x86 CPU.
#define NQUEENS_AVX2 __attribute__((target("avx2,bmi,popcnt")))

namespace nqueens { namespace detail {

class Avx2Bits {
 public:
  NQUEENS_AVX2 Avx2Bits() : low_(), high_() {}
  NQUEENS_AVX2 explicit Avx2Bits(const Slice& slice)
      : low_(Bytes(load(&slice, 0))), high_(Bytes(load(&slice, 1))) {}

  NQUEENS_AVX2 Avx2Bits(const PairTable* tables, const Placement& probe, std::size_t pair) {
    const std::size_t offset = reinterpret_cast<const std::uint8_t*>(&probe)[pair] * sizeof(Slice);
    low_ = Bytes(
        load(opaque(&tables->of->words[0]) + offset, pair * sizeof(PairTable) / sizeof(Bytes)));
    high_ = Bytes(
        load(opaque(&tables->of->words[4]) + offset, pair * sizeof(PairTable) / sizeof(Bytes)));
  }

  NQUEENS_AVX2 void store(Slice& slice) const {
    save(&slice, 0, low());
    save(&slice, 1, high());
  }

  NQUEENS_AVX2 void operator&=(const Avx2Bits& other) {
    low_ &= other.low_;
    high_ &= other.high_;
  }

  NQUEENS_AVX2 bool any() const { return _mm256_testz_si256(low() | high(), low() | high()) == 0; }

  NQUEENS_AVX2 unsigned nonzero_words() const {
    return (zero_words(low()) | zero_words(high()) << 4) ^ 0xff;
  }

  NQUEENS_AVX2 void add_bits_per_byte(const Avx2Bits& other) {
    low_ += Bytes(bits_per_byte(other.low()));
    high_ += Bytes(bits_per_byte(other.high()));
  }

  NQUEENS_AVX2 void widen_to(Cell* sums) const {
    NQUEENS_UNROLL
    for (int i = 0; i < 4; ++i) save(sums, i, widened(i));
  }

  NQUEENS_AVX2 void add_bytes_to(Cell* sums) const {
    NQUEENS_UNROLL
    for (int i = 0; i < 4; ++i) add(sums + i * chunk_cells, widened(i));
  }

  NQUEENS_AVX2 static bool add_to_strips(const Sums& sums, const Strip* strips, Cells cells) {
    __m256i most = _mm256_setzero_si256();
    for (std::size_t g = 0; g < block_groups; g += 8) {
      __m256i a[8];
      __m256i b[8];
      NQUEENS_UNROLL
      for (std::size_t c = 0; c < 8; ++c) {
        a[c] = _mm256_inserti128_si256(_mm256_castsi128_si256(eight(&sums.of[c][g])),
                                       eight(&sums.of[c + 8][g]), 1);
      }
      interleave(a, b);
      interleave(b, a);
      interleave(a, b);
      NQUEENS_UNROLL
      for (std::size_t i = 0; i < 8; ++i) {
        prefetch(cells.strip(strips[g + i]) + 2 * chunk_cells);
        most = _mm256_max_epu16(most, add(cells.strip(strips[g + i]), b[i]));
      }
    }
    return _mm256_movemask_epi8(_mm256_cmpeq_epi16(most, _mm256_set1_epi16(-1))) == 0;
  }

  NQUEENS_AVX2 static __m256i load(const void* vectors, std::size_t index) {
    return _mm256_loadu_si256(static_cast<const __m256i*>(vectors) + index);
  }

  NQUEENS_AVX2 static void save(void* vectors, std::size_t index, __m256i value) {
    _mm256_storeu_si256(static_cast<__m256i*>(vectors) + index, value);
  }

  NQUEENS_AVX2 static unsigned zero_words(__m256i words) {
    return _mm256_movemask_pd(
        _mm256_castsi256_pd(_mm256_cmpeq_epi64(words, _mm256_setzero_si256())));
  }

 private:
  // Held as __m256i, the sums would cost GCC a copy at each step.
  using Bytes = std::uint8_t __attribute__((vector_size(32)));

  NQUEENS_AVX2 __m256i low() const { return __m256i(low_); }
  NQUEENS_AVX2 __m256i high() const { return __m256i(high_); }

  // If GCC sees that two loads are neighbours, it spends an instruction on their common address.
  static const char* opaque(const Word* address) {
    __asm__("" : "+r"(address));
    return reinterpret_cast<const char*>(address);
  }

  NQUEENS_AVX2 __m256i widened(int quarter) const {
    const __m256i half = quarter < 2 ? low() : high();
    return _mm256_cvtepu8_epi16(quarter % 2 == 0 ? _mm256_castsi256_si128(half)
                                                 : _mm256_extracti128_si256(half, 1));
  }

  NQUEENS_AVX2 static __m128i eight(const Cell* cells) {
    return _mm_loadu_si128(reinterpret_cast<const __m128i*>(cells));
  }

  NQUEENS_AVX2 static __m256i bits_per_byte(__m256i bits) {
    const __m256i nibble = _mm256_set1_epi8(0x0f);
    const __m256i bits_in = _mm256_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4,  //
                                             0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
    return _mm256_add_epi8(_mm256_shuffle_epi8(bits_in, bits & nibble),
                           _mm256_shuffle_epi8(bits_in, _mm256_srli_epi16(bits, 4) & nibble));
  }

  // A perfect shuffle of 8 vectors. Three of them transpose the 8 x 8 cells in each lane.
  NQUEENS_AVX2 static void interleave(const __m256i* in, __m256i* out) {
    NQUEENS_UNROLL
    for (std::size_t i = 0; i < 4; ++i) {
      out[2 * i] = _mm256_unpacklo_epi16(in[i], in[i + 4]);
      out[2 * i + 1] = _mm256_unpackhi_epi16(in[i], in[i + 4]);
    }
  }

  NQUEENS_AVX2 static __m256i add(Cell* cells, __m256i more) {
    const __m256i sums = _mm256_adds_epu16(load(cells, 0), more);
    save(cells, 0, sums);
    return sums;
  }

  Bytes low_;
  Bytes high_;
};

class Avx2Pass final : public Pass {
 public:
  static bool runs_on(const X86Features& cpu) {
    return cpu.saves_ymm && cpu.avx && cpu.avx2 && cpu.bmi && cpu.popcnt;
  }

  Avx2Pass() {
    for (unsigned kept = 0; kept < 16; ++kept) {
      int* lane = gather_[kept];
      for (int half = 0; half < 8; ++half) {
        if ((kept >> half / 2 & 1) != 0) *lane++ = half;
      }
    }
  }

  const char* name() const override { return "AVX2"; }

  NQUEENS_AVX2 Placement* avoid(Placements placements, Crossings diagonal,
                                Placement* out) const override {
    return keep<false>(placements, diagonal, 0, 0, out);
  }

  // Flattening inlines the common loops, and all that they call.
  NQUEENS_AVX2 __attribute__((flatten)) const Extension* grow(const Growth& growth) const override {
    return grow_with(*this, growth);
  }

  NQUEENS_AVX2 __attribute__((flatten)) bool meet(const Meeting& meeting) const override {
    return meet_with<Avx2Bits>(meeting);
  }

  template <bool grows>
  NQUEENS_AVX2 Placement* keep(Placements placements, Crossings one, Crossings other,
                               Placement added, Placement* out) const {
    for (const Placement* next = placements.first;; next += 4) {
      __m256i items = Avx2Bits::load(next, 0);
      __m256i crossed = borrows(items ^ four(one));
      if (grows) crossed |= borrows(items ^ four(other));
      if (grows) items |= four(added);
      const unsigned kept = Avx2Bits::zero_words(crossed & four(8 * every_digit));
      Avx2Bits::save(out, 0, _mm256_permutevar8x32_epi32(items, Avx2Bits::load(gather_, kept)));
      const std::ptrdiff_t left = placements.last - next;
      if (left <= 4) return out + __builtin_popcount(kept & ((1U << left) - 1));
      out += __builtin_popcount(kept);
    }
  }

 private:
  NQUEENS_AVX2 static __m256i four(Word word) {
    return _mm256_set1_epi64x(static_cast<long long>(word));
  }

  NQUEENS_AVX2 static __m256i borrows(__m256i digits) {
    return _mm256_andnot_si256(digits, _mm256_sub_epi64(digits, four(every_digit)));
  }

  int gather_[16][8] = {};  // [kept]: the half words that move the kept words to the front
};

}}  // namespace nqueens::detail
#endif
