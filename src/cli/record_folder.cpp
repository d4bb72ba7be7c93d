#include "record_folder.hpp"

#include <cerrno>
#include <fstream>
#include <stdexcept>
#include <system_error>

#include "record_reader.hpp"
#include "system.hpp"

namespace nqueens::cli {

namespace fs = std::filesystem;

namespace {

// These must never change, or a rerun would not find its folder.
std::uint32_t default_parts(int n) {
  if (n >= 27) return 1000;
  if (n >= 25) return 300;
  if (n == 24) return 50;
  if (n == 23) return 30;
  return n >= 21 ? 10 : 1;
}

}  // namespace

RecordFolder::RecordFolder(int n, std::optional<std::uint32_t> parts)
    : ledger_(n, parts.value_or(default_parts(n))),
      path_(std::string("records-") + first_version_of_cut + '-' + std::to_string(n) + '-' +
            std::to_string(ledger_.parts())) {
  std::error_code error;
  fs::create_directory(path_, error);
  if (error) throw std::system_error(error, "cannot make the folder " + name());
  if (!lock_until_exit(path_ / ".lock"))
    throw std::runtime_error("another copy of nqueens is using " + name());
  read();
  if (ledger_.missing().empty()) return;
  write_draft("\n");
  fs::remove(draft());
}

void RecordFolder::read() {
  // A run that was killed while it saved may have left a whole record as its draft.
  std::string drafted;
  std::getline(std::ifstream(draft()), drafted);
  if (const auto records = find_records(drafted); !records.empty())
    publish_draft(records.front().part.index);

  RecordReader reader(
      [&](const Record& record, const Place& place) { ledger_.add(record, place); });
  reader.read(name());
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(path_)) {
    if (!entry.is_symlink() && entry.is_directory()) reader.read(entry.path().string());
  }
  skipped_ = reader.skipped();
}

void RecordFolder::save(const Record& record) {
  const std::string line = format_record(record);
  std::string file;
  try {
    write_draft(line + '\n');
    file = publish_draft(record.part.index);
  } catch (const std::system_error& error) {
    throw std::runtime_error(error.what() + ("; keep this record: " + line));
  }
  ledger_.add(record, {file, 1});
}

void RecordFolder::write_draft(const std::string& text) const {
  std::error_code ignored;  // writing reports it
  fs::remove(draft(), ignored);
  std::ofstream file(draft(), std::ios::binary);
  if (file << text) file.close();
  if (!file || !sync_to_disk(draft()))
    throw std::system_error(errno, std::generic_category(), "cannot write in " + name());
}

// Whatever has the part's name already may hold other records, so it stays.
std::string RecordFolder::publish_draft(std::uint32_t index) const {
  fs::path file = path_ / std::to_string(index);
  for (int copy = 2; fs::exists(fs::symlink_status(file)); ++copy)
    file.replace_extension(std::to_string(copy));
  fs::rename(draft(), file);
  sync_to_disk(path_);  // not every system can, and then a power cut costs only this part
  return file.string();
}

}  // namespace nqueens::cli
