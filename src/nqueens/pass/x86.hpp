#pragma once
// What an x86 CPU, and the system on it, let a pass use.

// Old GCCs have no intrinsics without -m flags. On Windows GCC misaligns spilled vectors, unless
// the build has told the assembler to allow for that.
#if defined(__x86_64__) && (defined(__clang__) || __GNUC__ >= 5) && \
    (!(defined(_WIN32) || defined(__CYGWIN__)) || defined(NQUEENS_UNALIGNED_VECTOR_MOVES))
#define NQUEENS_X86

namespace nqueens { namespace detail {

struct X86Features {
  bool saves_ymm;  // the system keeps these registers when it switches threads
  bool saves_zmm;
  bool popcnt;
  bool bmi;
  bool bmi2;
  bool avx;
  bool avx2;
  bool avx512f;
  bool avx512bw;
  bool avx512bitalg;
};

struct CpuidLeaf {
  unsigned a, b, c, d;
};

// Not from <cpuid.h>, whose macros would reach the user's code. The compiler may have reserved rbx.
inline CpuidLeaf ask_cpu(unsigned leaf) {
  CpuidLeaf answer = {};
  __asm__ volatile("xchg {%%|}rbx, %q1; cpuid; xchg {%%|}rbx, %q1"
                   : "=a"(answer.a), "=&r"(answer.b), "=c"(answer.c), "=d"(answer.d)
                   : "0"(leaf), "2"(0));
  return answer;
}

// Asks the CPU itself: __builtin_cpu_supports fails to link or errs on some compilers.
inline X86Features x86_features() {
  const auto has = [](unsigned bits, unsigned wanted) { return (bits & wanted) == wanted; };
  X86Features cpu = {};
  if (ask_cpu(0).a < 7) return cpu;
  const unsigned basic = ask_cpu(1).c;
  cpu.popcnt = has(basic, 1U << 23);
  cpu.avx = has(basic, 1U << 28);
  const unsigned xgetbv = 1U << 27;
  if (!has(basic, xgetbv)) return cpu;
  unsigned saved = 0;
  __asm__ volatile("xgetbv" : "=a"(saved) : "c"(0) : "edx");
  cpu.saves_ymm = has(saved, 0x06);
  cpu.saves_zmm = has(saved, 0xe6);
  const CpuidLeaf extended = ask_cpu(7);
  cpu.bmi = has(extended.b, 1U << 3);
  cpu.avx2 = has(extended.b, 1U << 5);
  cpu.bmi2 = has(extended.b, 1U << 8);
  cpu.avx512f = has(extended.b, 1U << 16);
  cpu.avx512bw = has(extended.b, 1U << 30);
  cpu.avx512bitalg = has(extended.c, 1U << 12);
  return cpu;
}

}}  // namespace nqueens::detail
#endif
