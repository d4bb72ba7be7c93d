#pragma once
// Names one part of a count. cut.hpp says which work that is.

#include <cstdint>

namespace nqueens { namespace detail {

// Part `index` of `parts`, from 1.
struct Part {
  std::uint32_t index;
  std::uint32_t parts;
};

constexpr Part whole_count = {1, 1};

}}  // namespace nqueens::detail
