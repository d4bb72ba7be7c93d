// The inner loops of pass.hpp in AVX2, and the run-time choice between the two.
#pragma once

#include <cstddef>

#include "pass.hpp"

// GCC before 4.9 has no intrinsics without -m flags, and MinGW misaligns spilled vectors.
#if defined(__x86_64__) && !defined(_WIN32) && (defined(__clang__) || __GNUC__ >= 5)
#include <immintrin.h>

// Marks each function that touches a vector, so the rest of the program runs on any x86 CPU.
#define NQUEENS_AVX2 __attribute__((target("avx2"))) inline

namespace nqueens {
namespace detail {
namespace avx2 {

// A slice is two vectors.
constexpr std::size_t half = slice_words / 2;

NQUEENS_AVX2 __m256i load(const void* from) {
  return _mm256_loadu_si256(static_cast<const __m256i*>(from));
}

NQUEENS_AVX2 void store(void* to, __m256i value) {
  _mm256_storeu_si256(static_cast<__m256i*>(to), value);
}

NQUEENS_AVX2 __m256i square(const Word* free, Row row, int column) {
  return load(free + (row.rising + column) * slice_words) &
         load(free + (row.falling + column) * slice_words);
}

NQUEENS_AVX2 void pair_up(const Word* free, Row outer, Row inner, Word* pairs) {
  for (int i = 0; i < outer.width; ++i) {
    const __m256i low = square(free, outer, i);
    const __m256i high = square(free + half, outer, i);
    for (int j = 0; j < inner.width; ++j, pairs += slice_words) {
      store(pairs, low & square(free, inner, j));
      store(pairs + half, high & square(free + half, inner, j));
    }
  }
}

NQUEENS_AVX2 __m256i count_bits_per_byte(__m256i bits) {
  const __m256i nibble = _mm256_set1_epi8(0x0f);
  const __m256i bits_in_nibble = _mm256_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4, 0,
                                                  1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
  return _mm256_add_epi8(_mm256_shuffle_epi8(bits_in_nibble, bits & nibble),
                         _mm256_shuffle_epi8(bits_in_nibble, _mm256_srli_epi16(bits, 4) & nibble));
}

template <int RowPairs>
NQUEENS_AVX2 const Probe* count(const Probe* first, const Probe* last, const Word* pairs,
                                Word* counters) {
  while (first != last) {
    const Probe& probe = *first++;
    __m256i low = load(pairs + probe.pairs[0]);
    __m256i high = load(pairs + probe.pairs[0] + half);
    for (int pair = 1; pair < RowPairs; ++pair) {
      low &= load(pairs + probe.pairs[pair]);
      high &= load(pairs + probe.pairs[pair] + half);
    }
    Word* sums = counters + probe.counters;
    low = _mm256_add_epi8(load(sums), count_bits_per_byte(low));
    high = _mm256_add_epi8(load(sums + half), count_bits_per_byte(high));
    store(sums, low);
    store(sums + half, high);
    if (_mm256_movemask_epi8(low | high) != 0) break;
  }
  return first;
}

// A perfect shuffle of 16 vectors. Four of them transpose the 16 x 16 bytes in each lane.
NQUEENS_AVX2 void interleave(const __m256i* in, __m256i* out) {
  for (std::size_t i = 0; i < 8; ++i) {
    out[2 * i] = _mm256_unpacklo_epi8(in[i], in[i + 8]);
    out[2 * i + 1] = _mm256_unpackhi_epi8(in[i], in[i + 8]);
  }
}

NQUEENS_AVX2 __m256i add_to_cells(Cell* cells, __m128i bytes) {
  const __m256i sums = _mm256_add_epi16(load(cells), _mm256_cvtepu8_epi16(bytes));
  store(cells, sums);
  return sums;
}

NQUEENS_AVX2 bool flush(Word* counters, std::size_t columns, Cell* const* rows) {
  __m256i seen = _mm256_setzero_si256();
  for (std::size_t column = 0; column < columns; column += cells_per_vector) {
    for (std::size_t group = 0; group < block_groups; group += 32) {
      __m256i tile[16];
      __m256i spare[16];
      for (std::size_t i = 0; i < 16; ++i) {
        Word* source = counters + (column + i) * slice_words + group / sizeof(Word);
        tile[i] = load(source);
        store(source, _mm256_setzero_si256());
      }
      interleave(tile, spare);
      interleave(spare, tile);
      interleave(tile, spare);
      interleave(spare, tile);
      for (std::size_t i = 0; i < 16; ++i) {
        seen |= add_to_cells(rows[group + i] + column, _mm256_castsi256_si128(tile[i]));
        seen |= add_to_cells(rows[group + i + 16] + column, _mm256_extracti128_si256(tile[i], 1));
      }
    }
  }
  return _mm256_movemask_epi8(_mm256_srai_epi16(seen, 15)) == 0;
}

}  // namespace avx2
}  // namespace detail
}  // namespace nqueens
#endif

namespace nqueens {
namespace detail {

inline Pass fastest_pass() {
#ifdef NQUEENS_AVX2
  using avx2::count;
  if (__builtin_cpu_supports("avx2")) {
    return {"AVX2",
            avx2::pair_up,
            {count<1>, count<2>, count<3>, count<4>, count<5>, count<6>, count<7>},
            avx2::flush};
  }
#endif
  return portable_pass();
}

}  // namespace detail
}  // namespace nqueens
