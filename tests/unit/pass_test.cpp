#include <nqueens/work.hpp>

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
#elif defined(__x86_64__)
  if (supported_passes().size() > 1) expected += "AVX2 ";
#elif defined(__AARCH64EL__)
  expected += "NEON ";
#endif
  std::string names;
  for (const Pass* pass : supported_passes()) names += std::string(pass->name()) + ' ';
  CHECK(names == expected);
  CHECK(&fastest_pass() == supported_passes().back());
}
