// Every pass that this CPU can run.
#pragma once

#include <nqueens/pass_avx2.hpp>

#include <functional>
#include <string>
#include <vector>

inline std::vector<std::reference_wrapper<const nqueens::detail::Pass>> available_passes() {
  static const nqueens::detail::Pass portable{};
  const nqueens::detail::Pass& fastest = nqueens::detail::fastest_pass();
  if (std::string(fastest.name()) == portable.name()) return {portable};
  return {portable, fastest};
}
