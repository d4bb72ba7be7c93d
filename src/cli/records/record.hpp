// A record is a share with all that is needed to check it. ../README.md gives the format, which
// every later version must be able to sum.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "nqueens/work/part.hpp"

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

// One line, without its end.
std::string format_record(const Record& record);

// For a message about a record that is stored nowhere else. --save can read it from there.
std::string with_record(const std::string& message, const Record& record);

constexpr std::string_view record_opening = "nqueens ";

struct Finding {
  std::vector<Record> records;  // the sound ones
  bool has_damage = false;      // whether something else was meant to be a record
};

// Finds the records wherever they stand in the text.
Finding find_records(std::string_view text);

// Whether the shares of these two versions may be added up.
bool cut_alike(const std::string& version, const std::string& other);

}  // namespace nqueens::cli
