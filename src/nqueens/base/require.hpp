#pragma once

#include <stdexcept>

namespace nqueens { namespace detail {

inline void require(bool holds, const char* otherwise) {
  if (!holds) throw std::invalid_argument(otherwise);
}

}}  // namespace nqueens::detail
