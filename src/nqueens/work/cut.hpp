#pragma once
// Cuts a count into parts for machines. The cut is frozen: ../README.md says why.

#include <algorithm>
#include <cstdint>
#include <vector>

#include "part.hpp"
#include "units.hpp"

namespace nqueens { namespace detail {

using Ranges = std::vector<Range>;

// In the measure by which a layer is cut into stretches.
inline std::uint64_t length_of(const Range& range) { return range.units() * range.unit_size; }

// total * numerator / denominator, where the product would not fit.
inline std::uint64_t fraction_of(std::uint64_t total, std::uint32_t numerator,
                                 std::uint32_t denominator) {
  return total / denominator * numerator + total % denominator * numerator / denominator;
}

// A part takes an equal stretch of every layer: sizes compare only within a layer, and a stretch
// touches few bands. Every other layer is dealt backwards, so the estimate's drift cancels.
// Only integers decide, so every machine draws the same borders.
inline Ranges ranges_of_part(int n, Part part) {
  Ranges ranges;
  for (const Ranges& layer : all_work(n)) {
    std::uint64_t total = 0;
    for (const Range& band : layer) total += length_of(band);
    const std::uint32_t stretch = layer[0].k % 2 == 0 ? part.index : part.parts + 1 - part.index;
    std::uint64_t start = 0;
    for (const Range& band : layer) {
      const auto units_before = [&](std::uint32_t stretches) -> std::size_t {
        const std::uint64_t border = fraction_of(total, stretches, part.parts);
        const std::uint64_t inside =
            border < start ? 0 : (std::min)(border - start, length_of(band));
        return static_cast<std::size_t>((inside + band.unit_size / 2) / band.unit_size);
      };
      const Range range = band.cut(units_before(stretch - 1), units_before(stretch));
      if (range.units() > 0) ranges.push_back(range);
      start += length_of(band);
    }
  }
  return ranges;
}

}}  // namespace nqueens::detail
