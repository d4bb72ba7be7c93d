// Checks that records are the whole of one count, and adds them up.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace nqueens::cli {

struct Sum {
  std::uint64_t total = 0;
  std::uint32_t parts = 0;
  std::uint32_t confirmed = 0;  // the parts that came more than once
};

// The file "-" is stdin. Throws std::runtime_error, with a one-line message, if there is no total.
Sum sum_records(const std::vector<std::string>& files);

}  // namespace nqueens::cli
