// Finds the records in files, however they were saved and whatever else they hold.
#pragma once

#include <cstdio>
#include <functional>
#include <string>
#include <utility>

#include "record.hpp"

namespace nqueens::cli {

class RecordReader {
 public:
  // Hears of each record as soon as its line has ended, and in a very long line perhaps twice.
  using Listener = std::function<void(const Record&, const Place&)>;

  explicit RecordReader(Listener listener) : listener_(std::move(listener)) {}

  // A folder stands for the files in it, and "-" for stdin. Throws std::system_error.
  void read(const std::string& path);

  // Describes the lines with no sound record. Empty if there were none.
  std::string skipped() const;

 private:
  enum class Flaw { none, no_record, damaged, utf16 };  // from the least telling to the most

  void read_lines(std::FILE* file, Place place);
  void skip(const std::string& line, const Place& place);

  Listener listener_;
  std::size_t skipped_lines_ = 0;
  Flaw worst_flaw_ = Flaw::none;
  std::string worst_line_;
};

}  // namespace nqueens::cli
