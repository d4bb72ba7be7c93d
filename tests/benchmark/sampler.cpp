// Usage: sampler PASS N K BAND TILE UNIT...
// Prints the solutions in these units, and the CPU seconds of their set-up and of the rest. TILE is
// a number, or "all". A baseline is timed by its own sampler, so these arguments must stay.
#include <nqueens/work/units.hpp>

#include <cstdio>
#include <ctime>
#include <stdexcept>
#include <string>
#include <vector>

namespace {

using namespace nqueens::detail;

const Pass& pass_named(const std::string& name) {
  for (const Pass* pass : supported_passes()) {
    if (pass->name() == name) return *pass;
  }
  throw std::invalid_argument("no pass " + name);
}

double cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

}  // namespace

int main(int argc, char** argv) try {
  const std::vector<std::string> words(argv, argv + argc);
  const auto number = [&](int i) { return std::stoi(words.at(i)); };
  const Pass& pass = pass_named(words.at(1));
  const Band band = Layer(number(2), number(3)).band(number(4));
  const Tiling tiling = tiling_for(band, tile_bytes(band.n));
  unsigned long long solutions = 0;
  double set_up = 0;
  double rest = 0;
  for (std::size_t index = 0; index < tiling.tiles(); ++index) {
    if (words.at(5) != "all" && words.at(5) != std::to_string(index)) continue;
    const double start = cpu_seconds();
    const PackedTile packed(pass, tile(band, tiling, index));
    TileCounter counter(packed);
    const double ready = cpu_seconds();
    for (int i = 6; i < argc; ++i) solutions += counter.count(number(i));
    set_up += ready - start;
    rest += cpu_seconds() - ready;
  }
  std::printf("%llu %f %f\n", solutions, set_up, rest);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
