#include <nqueens/colour_split.hpp>

#include <cstdint>
#include <string>

#include "support/catch.hpp"
#include "support/passes.hpp"
#include "support/published_counts.hpp"
#include "support/shell.hpp"

using namespace nqueens::detail;

TEST_CASE("each pass gives the known counts for 1 to 16") {
  const int n = GENERATE(range(1, 17));
  for (const Pass& pass : available_passes()) {
    CAPTURE(n, pass.name());
    CHECK(count_by_colours(n, pass) == published_counts[n]);
  }
}

#if defined(__linux__) && defined(__x86_64__)
TEST_CASE("the AVX2 pass is chosen exactly when the CPU has it") {
  const bool has_avx2 = contains(read_file("/proc/cpuinfo"), " avx2");
  CHECK(std::string(fastest_pass().name()) == (has_avx2 ? "AVX2" : "portable"));
}
#endif

TEST_CASE("a band's total is carried in 64 bits") {
  const auto total = [](const Band& band) {
    BandCounter counter(fastest_pass(), band);
    std::uint64_t sum = 0;
    for (std::size_t index = 0; index < counter.size(); ++index) sum += counter.count(index);
    return sum;
  };
  Band band = Layer(13, 4).band(0);
  const std::uint64_t unscaled = total(band);
  REQUIRE(unscaled > 0);
  for (unsigned& weight : band.even_rows.weights) weight *= 1000003;
  for (unsigned& weight : band.odd_rows.weights) weight *= 10000019;
  CHECK(total(band) == unscaled * 1000003 * 10000019);
}
