// Adds records to a folder, a file for each. A folder has one writer at a time.
#pragma once

#include <cstdint>
#include <filesystem>

#include "folder.hpp"
#include "ledger.hpp"

namespace nqueens::cli {

// It throws std::runtime_error, with a one-line message.
class FolderWriter {
 public:
  // Makes the folder if need be, locks it until the program ends, reads it, and checks that a
  // record could be saved.
  explicit FolderWriter(RecordFolder& folder);

  // Writes a new file, whole or not at all. If it cannot, the message holds the record.
  void save(const Record& record);

  const Ledger& ledger() const { return ledger_; }

 private:
  void lock() const;
  void rescue_draft() const;
  std::filesystem::path publish_draft(std::uint32_t index) const;

  const RecordFolder& folder_;
  Ledger ledger_;
};

}  // namespace nqueens::cli
