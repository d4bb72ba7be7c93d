// Finds the records in files and folders, however they were saved and whatever else they hold. It
// only reads, so it can run beside a count that is saving there.
#pragma once

#include <filesystem>
#include <functional>
#include <istream>
#include <string>
#include <utility>
#include <vector>

#include "record.hpp"

namespace nqueens::cli {

// A folder's lock is never read: on an SMB share, even its holder may not.
constexpr const char* lock_name = ".lock";

class RecordReader {
 public:
  // Each is called as soon as the line has ended.
  using OnRecord = std::function<void(const Record&, const Place&)>;
  using OnDamage = std::function<void(const std::string& description)>;

  // With `on_damage`, damaged records are reported to it and not by skipped().
  explicit RecordReader(OnRecord on_record, OnDamage on_damage = nullptr)
      : on_record_(std::move(on_record)), on_damage_(std::move(on_damage)) {}

  // A folder stands for the files in it, at any depth. Both throw std::system_error.
  void read(const std::filesystem::path& path);
  void read_stdin();

  // A description of each entry of a folder that was not opened, and one of all bad lines.
  std::vector<std::string> skipped() const;

 private:
  enum class Flaw { none, no_record, bare_share, damaged, utf16 };  // the most telling last

  void read_folder(const std::filesystem::path& folder);
  void read_entry(const std::filesystem::directory_entry& entry);
  void read_file(const std::filesystem::path& path);
  void read_lines(std::istream& input, Place place);
  bool take_records(std::string_view text, const Place& place);
  void skip_line(const std::string& line, const Place& place);
  void note_flaw(Flaw flaw, const std::string& description);

  OnRecord on_record_;
  OnDamage on_damage_;
  std::vector<std::string> unopened_;
  std::size_t bad_lines_ = 0;
  Flaw worst_flaw_ = Flaw::none;
  std::string worst_line_;
};

}  // namespace nqueens::cli
