#include <nqueens/work/units.hpp>

#include <fstream>
#include <iterator>
#include <string>

#include "support/catch.hpp"
#include "support/published_counts.hpp"

using namespace nqueens::detail;

TEST_CASE("each pass gives the known counts for 1 to 17") {
  const int n = GENERATE(range(1, 18));
  for (const Pass* pass : supported_passes()) {
    CAPTURE(n, pass->name());
    CHECK(count_by_colours(*pass, n) == published_counts[n]);
  }
}

TEST_CASE("the passes are those that the CPU has") {
  std::string expected = "portable ";
#if defined(__linux__) && defined(__x86_64__)
  std::ifstream cpu("/proc/cpuinfo");
  const std::string features(std::istreambuf_iterator<char>(cpu), {});
  if (features.find(" avx2") != std::string::npos) expected += "AVX2 ";
  if (features.find(" avx512_bitalg") != std::string::npos) expected += "AVX512 ";
#elif defined(__x86_64__)
  if (supported_passes().size() > 1) expected += "AVX2 ";
  if (supported_passes().size() > 2) expected += "AVX512 ";
#elif defined(__AARCH64EL__)
  expected += "NEON ";
#endif
  std::string names;
  for (const Pass* pass : supported_passes()) names += std::string(pass->name()) + ' ';
  CHECK(names == expected);
  CHECK(&fastest_pass() == supported_passes().back());
}

#ifdef NQUEENS_AVX512
TEST_CASE("an x86 pass needs each feature that it uses, and no other") {
  using Cpu = X86Features;
  const auto [feature, avx2_needs_it] = GENERATE(table<bool Cpu::*, bool>({
      {&Cpu::saves_ymm, true},
      {&Cpu::popcnt, true},
      {&Cpu::bmi, true},
      {&Cpu::avx, true},
      {&Cpu::avx2, true},
      {&Cpu::saves_zmm, false},
      {&Cpu::bmi2, false},
      {&Cpu::avx512f, false},
      {&Cpu::avx512bw, false},
      {&Cpu::avx512bitalg, false},
  }));
  Cpu cpu = {true, true, true, true, true, true, true, true, true, true};
  CHECK(Avx512Pass::runs_on(cpu));
  cpu.*feature = false;
  CHECK(Avx2Pass::runs_on(cpu) != avx2_needs_it);
  CHECK_FALSE(Avx512Pass::runs_on(cpu));
}
#endif
