// Checks that records are the whole of one count, and adds them up.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "record.hpp"

namespace nqueens::cli {

struct Place {
  const std::string* file;
  long long line;

  std::string name() const {
    return (*file == "-" ? "stdin" : *file) + ", line " + std::to_string(line);
  }
};

struct Sum {
  int n = 0;
  std::uint64_t total = 0;
  std::uint32_t parts = 0;
  std::uint32_t confirmed = 0;  // the parts on which two passes agree
  std::string skipped;          // describes the lines with no sound record, if there were any
};

// Its memory grows with the records that it is given, never with the parts that they claim. It
// throws std::runtime_error, with a one-line message, when there can be no total.
class Ledger {
 public:
  void add(const std::string& line, Place place);
  Sum close();

 private:
  struct Share {
    std::uint32_t index;
    std::uint64_t value;
    std::string pass;
    Place place;
  };

  void skip(const std::string& line, Place place);
  std::string describe_skipped() const;

  Record first_{};
  std::vector<Share> shares_;
  std::size_t skipped_ = 0;
  std::string worst_skipped_;  // the first of the most telling kind
  int worst_kind_ = 0;
};

}  // namespace nqueens::cli
