// A record is a share with all that is needed to check it. README.md gives the format, which every
// later version must be able to sum.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "nqueens/parts.hpp"

namespace nqueens::cli {

struct Record {
  std::string version;
  int n;
  detail::Part part;
  std::string pass;
  std::uint64_t share;
};

// One line, without its end.
std::string format_record(const Record& record);

// Gives nothing for a damaged line.
std::optional<Record> parse_record(const std::string& line);

}  // namespace nqueens::cli
