#include "parts.hpp"

#include <algorithm>

namespace nqueens::cli {

using detail::Range;

namespace {

std::uint64_t size_of(const Range& range) { return range.units() * range.unit_size; }

// total * numerator / denominator, where the product would not fit.
std::uint64_t fraction_of(std::uint64_t total, std::uint32_t numerator, std::uint32_t denominator) {
  return total / denominator * numerator + total % denominator * numerator / denominator;
}

}  // namespace

// A part takes an equal stretch of every layer: sizes compare only within a layer, and a stretch
// touches few bands. Every other layer is dealt backwards, so the estimate's drift cancels.
Ranges ranges_of_part(int n, Part part) {
  Ranges ranges;
  for (const Ranges& layer : detail::all_work(n)) {
    std::uint64_t total = 0;
    for (const Range& band : layer) total += size_of(band);
    const std::uint32_t stretch = layer[0].k % 2 == 0 ? part.index : part.parts + 1 - part.index;
    std::uint64_t start = 0;
    for (const Range& band : layer) {
      const auto units_before = [&](std::uint32_t stretches) {
        const std::uint64_t border = fraction_of(total, stretches, part.parts);
        const std::uint64_t inside = std::clamp(border, start, start + size_of(band)) - start;
        return static_cast<std::size_t>((inside + band.unit_size / 2) / band.unit_size);
      };
      const Range range = band.cut(units_before(stretch - 1), units_before(stretch));
      if (range.units() > 0) ranges.push_back(range);
      start += size_of(band);
    }
  }
  return ranges;
}

// Every piece repeats its band's set-up. So only ranges that could hold up the end are cut, and
// the repeats may add no more than a tenth to a range.
Ranges balance(const Ranges& ranges, unsigned threads) {
  double total = 0;
  for (const Range& range : ranges) total += range.time();
  const double longest = total / (2 * threads - 1);
  Ranges pieces;
  for (const Range& range : ranges) {
    const double wanted = threads == 1 ? 0 : range.time() / longest;
    const double affordable = range.time() / 10 / range.set_up_time();
    const std::size_t cuts =
        std::min(range.units() - 1, static_cast<std::size_t>(std::min(wanted, affordable)));
    const auto border = [&](std::size_t i) { return range.first + range.units() * i / (cuts + 1); };
    for (std::size_t i = 0; i <= cuts; ++i) pieces.push_back(range.cut(border(i), border(i + 1)));
  }
  std::sort(pieces.begin(), pieces.end(),
            [](const Range& a, const Range& b) { return a.time() > b.time(); });
  return pieces;
}

}  // namespace nqueens::cli
