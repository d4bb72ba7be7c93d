#pragma once
// The passes that this CPU can run.

#include <vector>

#include "avx2.hpp"
#include "avx512.hpp"
#include "neon.hpp"
#include "portable.hpp"

namespace nqueens { namespace detail {

// From the slowest to the fastest. Nothing static here has a destructor, so a count may also run
// while the program exits.
inline std::vector<const Pass*> supported_passes() {
  static const PortablePass portable{};
  std::vector<const Pass*> passes = {&portable};
#ifdef NQUEENS_AVX2
  static const X86Features cpu = x86_features();
  static const Avx2Pass avx2;
  if (Avx2Pass::runs_on(cpu)) passes.push_back(&avx2);
#endif
#ifdef NQUEENS_AVX512
  static const Avx512Pass avx512{};
  if (Avx512Pass::runs_on(cpu)) passes.push_back(&avx512);
#endif
#ifdef NQUEENS_NEON
  static const NeonPass neon{};
  passes.push_back(&neon);
#endif
  return passes;
}

inline const Pass& fastest_pass() { return *supported_passes().back(); }

}}  // namespace nqueens::detail
