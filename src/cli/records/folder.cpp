#include "folder.hpp"

#include "../print.hpp"
#include "reader.hpp"

namespace nqueens::cli {

namespace {

// Neither the prefix nor the default parts may ever change, or a rerun would not find its folder.
constexpr const char* name_prefix = "records-1.2.0-";

std::uint32_t default_parts(int n) {
  if (n >= 27) return 1000;
  if (n >= 25) return 300;
  if (n == 24) return 50;
  if (n == 23) return 30;
  return n >= 21 ? 10 : 1;
}

}  // namespace

RecordFolder::RecordFolder(int n, std::optional<std::uint32_t> parts)
    : n_(n),
      parts_(parts.value_or(default_parts(n))),
      path_(name_prefix + std::to_string(n_) + '-' + std::to_string(parts_)) {}

Ledger RecordFolder::read() {
  Ledger ledger(n_, parts_);
  RecordReader reader([&](const Record& record, const Place& place) { ledger.add(record, place); });
  if (std::filesystem::exists(path_)) reader.read(path_);
  for (const std::string& description : reader.skipped()) {
    const bool is_new = told_.insert(description).second;
    if (is_new) tell("skipped " + description);
  }
  return ledger;
}

}  // namespace nqueens::cli
