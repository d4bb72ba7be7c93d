// Usage: sampler PASS N K BAND FIRST_TILE END_TILE UNIT...
// Prints the solutions in these units, and the CPU seconds of their set-up and of the rest.
// It also builds against the headers of 1.1.0, which takes its fastest pass and the whole band.
#if __has_include(<nqueens/work.hpp>)
#include <nqueens/work.hpp>
#else
#include <nqueens/count.hpp>
#endif

#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <stdexcept>
#include <string>
#include <vector>

namespace {

using namespace nqueens::detail;

std::vector<Band> tiles_of(const Band& band, [[maybe_unused]] int first, [[maybe_unused]] int end) {
#if __has_include(<nqueens/work.hpp>)
  std::vector<Band> tiles;
  for (; first < end; ++first)
    tiles.push_back(tile(band, tiling_for(band, tile_bytes(band.n)), first));
  return tiles;
#else
  return {band};
#endif
}

const Pass& pass_named([[maybe_unused]] const std::string& name) {
#if __has_include(<nqueens/work.hpp>)
  for (const Pass* pass : supported_passes()) {
    if (pass->name() == name) return *pass;
  }
  throw std::invalid_argument("no pass " + name);
#else
  return fastest_pass();
#endif
}

double cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

}  // namespace

int main(int argc, char** argv) try {
  const auto number = [&](int i) { return i < argc ? std::atoi(argv[i]) : 0; };
  const Pass& pass = pass_named(argc > 1 ? argv[1] : "");
  unsigned long long solutions = 0;
  double set_up = 0;
  double rest = 0;
  for (const Band& band :
       tiles_of(Layer(number(2), number(3)).band(number(4)), number(5), number(6))) {
    const double start = cpu_seconds();
    BandCounter counter(pass, band);
    const double ready = cpu_seconds();
    for (int i = 7; i < argc; ++i) solutions += counter.count(number(i));
    set_up += ready - start;
    rest += cpu_seconds() - ready;
  }
  std::printf("%llu %f %f\n", solutions, set_up, rest);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
