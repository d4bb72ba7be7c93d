// The inner loops in AVX2, and the run-time choice of a pass.
#pragma once

#include "pass.hpp"

// Old GCCs have no intrinsics without -m flags, and MinGW misaligns spilled vectors.
#if defined(__x86_64__) && !defined(_WIN32) && (defined(__clang__) || __GNUC__ >= 5)
#include <immintrin.h>
// Marks each function that touches a vector, so the rest of the program runs on any x86 CPU.
#define NQUEENS_AVX2 __attribute__((target("avx2")))
#endif

namespace nqueens { namespace detail {

#ifdef NQUEENS_AVX2
class Avx2Pass : public Pass {
 public:
  const char* name() const override { return "AVX2"; }

  NQUEENS_AVX2 void pair_up(const Word* free, Row outer, Row inner, Word* pairs) const override {
    for (int i = 0; i < outer.width; ++i) {
      const __m256i low = square(free, outer, i);
      const __m256i high = square(free + half, outer, i);
      for (int j = 0; j < inner.width; ++j, pairs += slice_words) {
        at(pairs) = low & square(free, inner, j);
        at(pairs + half) = high & square(free + half, inner, j);
      }
    }
  }

  NQUEENS_AVX2 const Probe* count(const Probe* first, const Probe* last, std::size_t row_pairs,
                                  const Word* pairs, Word* counters) const override {
    for (int full = 0; first != last && full == 0; ++first) {
      __m256i low = at(pairs + first->pairs[0]);
      __m256i high = at(pairs + first->pairs[0] + half);
      for (std::size_t pair = 1; pair < row_pairs; ++pair) {
        low &= at(pairs + first->pairs[pair]);
        high &= at(pairs + first->pairs[pair] + half);
      }
      Word* sums = counters + first->counters;
      full =
          _mm256_movemask_epi8(add_bits_per_byte(sums, low) | add_bits_per_byte(sums + half, high));
    }
    return first;
  }

  NQUEENS_AVX2 bool flush(Word* counters, std::size_t columns, Cell* const* rows) const override {
    __m256i seen = _mm256_setzero_si256();
    for (std::size_t c = 0; c < columns; c += cells_per_vector) {
      for (std::size_t g = 0; g < block_groups; g += 32) {
        __m256i tile[16];
        __m256i spare[16];
        for (std::size_t i = 0; i < 16; ++i) {
          tile[i] = at(counters + (c + i) * slice_words + g / 8);
          at(counters + (c + i) * slice_words + g / 8) = _mm256_setzero_si256();
        }
        interleave(tile, spare);
        interleave(spare, tile);
        interleave(tile, spare);
        interleave(spare, tile);
        for (std::size_t i = 0; i < 16; ++i) {
          seen |= add_to_cells(rows[g + i] + c, _mm256_castsi256_si128(tile[i]));
          seen |= add_to_cells(rows[g + i + 16] + c, _mm256_extracti128_si256(tile[i], 1));
        }
      }
    }
    return _mm256_movemask_epi8(_mm256_srai_epi16(seen, 15)) == 0;
  }

 private:
  static constexpr std::size_t half = slice_words / 2;  // a slice is two vectors

  static __m256i& at(void* words) { return *static_cast<__m256i*>(words); }
  static const __m256i& at(const void* words) { return *static_cast<const __m256i*>(words); }

  NQUEENS_AVX2 static __m256i square(const Word* free, Row row, int j) {
    return at(free + (row.rising + j) * slice_words) & at(free + (row.falling + j) * slice_words);
  }

  NQUEENS_AVX2 static __m256i add_bits_per_byte(Word* sums, __m256i bits) {
    const __m256i nibble = _mm256_set1_epi8(0x0f);
    const __m256i bits_in = _mm256_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4,  //
                                             0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
    const __m256i low = _mm256_shuffle_epi8(bits_in, bits & nibble);
    const __m256i high = _mm256_shuffle_epi8(bits_in, _mm256_srli_epi16(bits, 4) & nibble);
    return at(sums) = _mm256_add_epi8(at(sums), _mm256_add_epi8(low, high));
  }

  // A perfect shuffle of 16 vectors. Four of them transpose the 16 x 16 bytes in each lane.
  NQUEENS_AVX2 static void interleave(const __m256i* in, __m256i* out) {
    for (std::size_t i = 0; i < 8; ++i) {
      out[2 * i] = _mm256_unpacklo_epi8(in[i], in[i + 8]);
      out[2 * i + 1] = _mm256_unpackhi_epi8(in[i], in[i + 8]);
    }
  }

  NQUEENS_AVX2 static __m256i add_to_cells(Cell* cells, __m128i bytes) {
    auto* vector = reinterpret_cast<__m256i*>(cells);
    const __m256i sums = _mm256_add_epi16(_mm256_loadu_si256(vector), _mm256_cvtepu8_epi16(bytes));
    _mm256_storeu_si256(vector, sums);
    return sums;
  }
};
#endif

inline const Pass& fastest_pass() {
#ifdef NQUEENS_AVX2
  static const Avx2Pass avx2{};
  __builtin_cpu_init();  // the caller may be a static initialiser
  if (__builtin_cpu_supports("avx2")) return avx2;
#endif
  static const Pass portable{};
  return portable;
}

}}  // namespace nqueens::detail
