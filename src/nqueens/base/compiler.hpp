#pragma once
// What GCC and Clang offer beyond the standard, with stand-ins for other compilers.

#include <cstdint>

// At -O2, GCC would leave a short loop's vectors in memory.
#if defined(__GNUC__) && __GNUC__ >= 8
#define NQUEENS_UNROLL _Pragma("GCC unroll 8")
#else
#define NQUEENS_UNROLL
#endif

// A judge limits the time to compile. So a function with either mark is not inlined, and a cold
// one, which is seldom run, is also compiled for size.
#ifdef __GNUC__
#define NQUEENS_OUTLINE __attribute__((noinline))
#define NQUEENS_COLD __attribute__((noinline, cold))
#else
#define NQUEENS_OUTLINE
#define NQUEENS_COLD
#endif

namespace nqueens { namespace detail {

// The number of the lowest set bit of a word that is not 0.
inline unsigned lowest_index(std::uint64_t bits) {
#ifdef __GNUC__
  return __builtin_ctzll(bits);
#else
  return (bits & 1) != 0 ? 0 : 1 + lowest_index(bits >> 1);
#endif
}

inline void prefetch(const void* address) {
#ifdef __GNUC__
  __builtin_prefetch(address);
#else
  static_cast<void>(address);
#endif
}

}}  // namespace nqueens::detail
