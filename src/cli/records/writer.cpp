#include "writer.hpp"

#include <fstream>
#include <stdexcept>
#include <string>
#include <system_error>

#include "../print.hpp"
#include "disk.hpp"
#include "reader.hpp"

namespace nqueens::cli {

namespace fs = std::filesystem;

FolderWriter::FolderWriter(RecordFolder& folder) : folder_(folder) {
  std::error_code error;
  fs::create_directory(folder.path(), error);
  if (error) throw std::system_error(error, "cannot make the folder " + folder.path().string());
  lock();
  rescue_draft();
  // Better to fail now than after hours of counting.
  write_new_file(folder.draft(), "\n");
  remove_file(folder.draft());
  ledger_ = folder.read();
}

void FolderWriter::save(const Record& record) {
  fs::path file;
  try {
    write_new_file(folder_.draft(), format_record(record) + '\n');
    file = publish_draft(record.part.index);
  } catch (const std::system_error& error) {
    throw std::runtime_error(with_record(error.what(), record));
  }
  ledger_.add(record, {file.string(), 1});
}

void FolderWriter::lock() const {
  const std::string name = folder_.path().string();
  const Lock outcome = lock_until_exit(folder_.path() / lock_name);
  if (outcome == Lock::busy) throw std::runtime_error("another copy of nqueens is using " + name);
  if (outcome == Lock::unsupported)
    tell("this file system has no locks, so take care that no other copy uses " + name);
}

// A run that was killed while it saved may have left a whole record as its draft.
void FolderWriter::rescue_draft() const {
  std::string line;
  std::getline(std::ifstream(folder_.draft()), line);
  const Finding found = find_records(line);
  if (!found.records.empty()) publish_draft(found.records.front().part.index);
}

// Whatever has the part's name already may hold other records, so it stays.
fs::path FolderWriter::publish_draft(std::uint32_t index) const {
  fs::path file = folder_.path() / std::to_string(index);
  for (int copy = 2; fs::exists(fs::symlink_status(file)); ++copy)
    file.replace_extension(std::to_string(copy));
  rename_file(folder_.draft(), file);
  return file;
}

}  // namespace nqueens::cli
