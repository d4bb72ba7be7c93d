// The saved state of a long count: a folder with a file for each record.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "ledger.hpp"

namespace nqueens::cli {

// It throws std::runtime_error, with a one-line message.
class RecordFolder {
 public:
  // Makes the folder if need be, locks it until the program ends, and reads it. If parts are
  // missing, it checks that they could be saved. Without `parts`, they suit n.
  RecordFolder(int n, std::optional<std::uint32_t> parts);

  // Writes a new file, whole or not at all. If it cannot, the message holds the record.
  void save(const Record& record);

  const Ledger& ledger() const { return ledger_; }
  const std::string& skipped() const { return skipped_; }
  std::string name() const { return path_.string(); }

 private:
  std::filesystem::path draft() const { return path_ / ".draft"; }
  void read();
  void write_draft(const std::string& text) const;
  std::string publish_draft(std::uint32_t index) const;

  Ledger ledger_;
  std::filesystem::path path_;
  std::string skipped_;
};

}  // namespace nqueens::cli
