#pragma once

#include "compiler.hpp"

namespace nqueens { namespace detail {

// <cmath> would take a tenth of a submission's time to compile.
NQUEENS_COLD inline double power(double base, int exponent) {
  return exponent == 0 ? 1 : base * power(base, exponent - 1);
}

}}  // namespace nqueens::detail
