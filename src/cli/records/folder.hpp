// The saved state of a long count: a folder of records. This class only reads it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <set>
#include <string>

#include "ledger.hpp"

namespace nqueens::cli {

class RecordFolder {
 public:
  // Without `parts`, their number suits n.
  RecordFolder(int n, std::optional<std::uint32_t> parts);

  // What the folder holds now, which is nothing if it does not exist. Tells the user what it skips,
  // but nothing twice. Throws std::runtime_error if the records do not belong together.
  Ledger read();

  const std::filesystem::path& path() const { return path_; }

  // Where a record is written before it gets its name.
  std::filesystem::path draft() const { return path_ / ".draft"; }

 private:
  int n_;
  std::uint32_t parts_;
  std::filesystem::path path_;
  std::set<std::string> told_;
};

}  // namespace nqueens::cli
