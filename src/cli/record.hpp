// A record is a share with all that is needed to check it. README.md gives the format, which every
// later version must be able to sum.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "nqueens/part.hpp"

namespace nqueens::cli {

struct Record {
  std::string version;
  int n;
  detail::Part part;
  std::string pass;
  std::uint64_t share;
};

// Where a record stands.
struct Place {
  std::string file;
  long long line;

  std::string name() const { return file + ", line " + std::to_string(line); }
};

extern const char* const this_version;
constexpr const char* first_version_of_cut = "1.2.0";  // among those with records

// One line, without its end.
std::string format_record(const Record& record);

// The sound records in a line, wherever they stand.
std::vector<Record> find_records(std::string_view line);

// Whether the shares of these two versions may be added up.
bool cut_alike(const std::string& version, const std::string& other);

}  // namespace nqueens::cli
