// Users add up shares from several releases, so the cut of the work must stay that of 1.2.0, which
// made the values here. A release that changes it cannot be a 1.x: see cut_alike().
#include <nqueens/parallel.hpp>

#include <array>
#include <cstdint>
#include <vector>

#include "support/catch.hpp"

using namespace nqueens::detail;

namespace {

struct Fingerprint {
  std::uint64_t value = 0;

  void add(std::uint64_t number) { value = ((value ^ value >> 29) + number + 1) * 0x100000001b3; }

  void add(WeightedSet set) {
    add(set.lines);
    add(set.weight);
  }

  void add(const Range& range) {
    add(range.k);
    add(range.band);
    add(range.first);
    add(range.last);
  }

  template <class Item>
  void add(const std::vector<Item>& items) {
    add(items.size());
    for (const Item& item : items) add(item);
  }
};

std::uint64_t fingerprint_of_bands(int n) {
  Fingerprint print;
  for (const Ranges& ranges : all_work(n)) {
    const Layer layer(n, ranges[0].k);
    for (const Range& range : ranges) {
      const Band band = layer.band(range.band);
      print.add(range);
      print.add(range.unit_size);
      print.add(band.even_rows);
      print.add(band.odd_rows);
      print.add(band.even_columns.tied);
      print.add(band.even_columns.untied);
      print.add(band.odd_columns.tied);
      print.add(band.odd_columns.untied);
    }
  }
  return print.value;
}

// Nearly all of a billion parts are empty. This one should get the first unit of the middle band.
Part part_with_one_unit(const Ranges& layer) {
  const std::uint32_t parts = 1'000'000'000;
  std::uint64_t before = layer[layer.size() / 2].unit_size / 2;
  std::uint64_t total = 0;
  for (const Range& range : layer) {
    before += range.band < layer.size() / 2 ? length_of(range) : 0;
    total += length_of(range);
  }
  const auto stretches =
      static_cast<std::uint32_t>(static_cast<double>(before) / static_cast<double>(total) * parts);
  return {layer[0].k % 2 == 0 ? stretches + 1 : parts - stretches, parts};
}

std::uint64_t fingerprint_of_borders(int n) {
  std::vector<Part> parts = {{1, 2}, {2, 3}, {3, 7}, {50, 50}, {17, 1000}, {70001, 100003}};
  for (const Ranges& layer : all_work(n)) parts.push_back(part_with_one_unit(layer));
  Fingerprint print;
  for (const Part part : parts) print.add(ranges_of_part(n, part));
  return print.value;
}

struct Cut {
  std::uint64_t bands, borders;
};

constexpr std::array<Cut, nqueens::max_board_size> cuts = {{
    {0x09febb8c23d30a5f, 0x3a1862814d4825dd}, {0x0000000000000000, 0x19545714c285258e},
    {0xa5f0aa8d2a369dde, 0x3a1862814d4825dd}, {0x400bdf7280df7ff5, 0xbab6b13322f86c00},
    {0x987959b33ec41e03, 0xea022f0f17ed3275}, {0xa14725555d123f69, 0x2e3a56efcfb5f100},
    {0x96d6a7dce9d69e71, 0xabd6beff39ccedd0}, {0x2893fd92904be9e3, 0xca008bf9ed71681b},
    {0x9880646e94f50e99, 0x1a474d6be4f0cc70}, {0x93805bbe6191dd2b, 0xbf278157cc068c35},
    {0x737838749b854510, 0x0924da766630aede}, {0xe33d418b0e40fec3, 0xe9e054f7d4a81ee0},
    {0xbf1ef141390f4dd0, 0x281b21b63e2234c8}, {0x89e419067e09687e, 0x9daf3717992f8e80},
    {0x5bfc6e123a39aac1, 0xf16e22b48d5f2f5b}, {0x64733e795efed93d, 0xf24280add45cfdcb},
    {0xba909a750b7991cb, 0x043f58ff0a4f9370}, {0x70f371a422c41e4b, 0x65c1d29acbe615b3},
    {0xc62ebdf2d3ae3991, 0xaaf036d4a1534974}, {0xd1c10e41b980bcf1, 0xeade6be0a5da04ef},
    {0xd7cb29322a6af959, 0xd5c3c3b4dd6ba710}, {0xa18d96818d24682d, 0xf8454b08b6d493f8},
    {0x22f7633fb354ce63, 0xf77ed58a9640c84d}, {0xd584534c58389a5b, 0xeb1953f206635ae8},
    {0x67790f01ed828f39, 0x039277e7ffcfa6f4}, {0x9d5153253ff5314c, 0x2b06a4b36f9b58bf},
    {0x17959dfc651f735e, 0x2e90b2f745f4dcb6}, {0x9ecbabb3edc2cff9, 0x63491bae2a017aa3},
}};

}  // namespace

TEST_CASE("every size is cut into the bands and units and parts of 1.2.0") {
  const int n = GENERATE(range(1, nqueens::max_board_size + 1));
  CAPTURE(n);
  CHECK(fingerprint_of_bands(n) == cuts[n - 1].bands);
  CHECK(fingerprint_of_borders(n) == cuts[n - 1].borders);
}

TEST_CASE("parts have the shares that they had in 1.2.0") {
  const auto [n, part, share] = GENERATE(table<int, Part, std::uint64_t>({
      {16, {2, 3}, 5865450},
      {17, {5, 7}, 17813242},
      {19, {1, 4}, 1036762096},
      {20, {33, 100}, 293154096},
      {21, {300, 1000}, 473596656},
      {22, {1234, 2000}, 1869643524},
      {23, {4321, 9000}, 2570014176},
  }));
  Observer nobody;
  CHECK(count_part(n, part, {fastest_pass(), 2, nobody}) == share);
}

TEST_CASE("a border is exact where its product passes 64 bits") {
  CHECK(fraction_of(999'999'999, 999'999'999, 1'000'000'000) == 999'999'998);
  CHECK(fraction_of(UINT64_MAX, 229'885'460, 1'000'000'000) == 4240638246886994179U);
  CHECK(fraction_of(UINT64_MAX, UINT32_MAX, UINT32_MAX) == UINT64_MAX);
}
