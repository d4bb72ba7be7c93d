// A record is a share with all that is needed to check it. README.md gives the format, which every
// later version must be able to sum.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "parts.hpp"

namespace nqueens::cli {

struct Record {
  std::string version;
  int n;
  Part part;
  std::string pass;
  std::uint64_t share;
};

// One line, without its end.
std::string format_record(const Record& record);

struct Sum {
  std::uint64_t total = 0;
  std::uint32_t parts = 0;
  std::uint32_t confirmed = 0;  // the parts that came more than once
};

// Adds up the records in the files, where "-" is stdin. Throws std::runtime_error unless they are
// the whole of one count.
Sum sum_records(const std::vector<std::string>& files);

}  // namespace nqueens::cli
