// Every pass that this CPU can run.
#pragma once

#include <nqueens/pass_avx2.hpp>

#include <string>
#include <vector>

inline std::vector<nqueens::detail::Pass> available_passes() {
  std::vector<nqueens::detail::Pass> passes = {nqueens::detail::portable_pass()};
  const nqueens::detail::Pass fastest = nqueens::detail::fastest_pass();
  if (std::string(fastest.name) != passes[0].name) passes.push_back(fastest);
  return passes;
}
