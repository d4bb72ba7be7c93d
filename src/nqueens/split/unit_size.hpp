#pragma once
// Compares units within a layer, in integers, so that all machines cut a count into the same
// parts. The formula is part of the frozen cut: any change moves the borders of parts.

#include "band.hpp"

namespace nqueens { namespace detail {

// A unit's cells, with margins for the work on each strip and rank, and more the further one colour
// leads the other.
inline std::uint64_t unit_size(const Band& band, int k) {
  const std::int64_t lead = 2 * (2 * k - band.n % 2) - band.n;
  const std::uint64_t margin = 40;
  return (band.even_rows.size() + 2) * (band.even_columns.size() + margin) *
         (band.odd_columns.size() + margin) * static_cast<std::uint64_t>(24 + lead * lead);
}

}}  // namespace nqueens::detail
