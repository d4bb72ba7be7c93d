// What an x86 CPU, and the system on it, let a pass use.
#pragma once

// Old GCCs have no intrinsics without -m flags. On Windows GCC misaligns spilled vectors, unless
// the build has told the assembler to allow for that.
#if defined(__x86_64__) && (defined(__clang__) || __GNUC__ >= 5) && \
    (!(defined(_WIN32) || defined(__CYGWIN__)) || defined(NQUEENS_UNALIGNED_VECTOR_MOVES))
#include <cpuid.h>

#define NQUEENS_X86

namespace nqueens { namespace detail {

struct X86Features {
  bool saves_ymm;  // the system keeps these registers when it switches threads
  bool saves_zmm;
  bool popcnt;
  bool bmi;
  bool bmi2;
  bool avx2;
  bool avx512f;
  bool avx512bw;
  bool avx512bitalg;
};

// Asks the CPU itself: __builtin_cpu_supports fails to link or errs on some compilers.
inline X86Features x86_features() {
  const auto has = [](unsigned bits, unsigned wanted) { return (bits & wanted) == wanted; };
  X86Features cpu = {};
  unsigned a = 0;
  unsigned b = 0;
  unsigned c = 0;
  unsigned d = 0;
  if (__get_cpuid_max(0, nullptr) < 7) return cpu;
  __cpuid(1, a, b, c, d);
  cpu.popcnt = has(c, 1U << 23);
  const unsigned xgetbv = 1U << 27;
  if (!has(c, xgetbv)) return cpu;
  __asm__ volatile("xgetbv" : "=a"(a), "=d"(d) : "c"(0));
  cpu.saves_ymm = has(a, 0x06);
  cpu.saves_zmm = has(a, 0xe6);
  __cpuid_count(7, 0, a, b, c, d);
  cpu.bmi = has(b, 1U << 3);
  cpu.avx2 = has(b, 1U << 5);
  cpu.bmi2 = has(b, 1U << 8);
  cpu.avx512f = has(b, 1U << 16);
  cpu.avx512bw = has(b, 1U << 30);
  cpu.avx512bitalg = has(c, 1U << 12);
  return cpu;
}

}}  // namespace nqueens::detail
#endif
