#include "reader.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <fstream>
#include <iostream>
#include <set>
#include <system_error>

#include "../words.hpp"

namespace nqueens::cli {

namespace fs = std::filesystem;

namespace {

// A longer line is taken in pieces, so that it needs no more memory.
constexpr std::size_t longest_piece = 1 << 16;

// Where a piece can end without cutting a record in two. Its last bytes may begin an opening.
std::size_t safe_end(const std::string& piece) {
  const std::size_t longer_than_any_record = 256;
  const std::size_t last_record = piece.find(record_opening, piece.size() - longer_than_any_record);
  return std::min(last_record, piece.size() - record_opening.size());
}

// Keeps single spaces between the words.
void append(std::string& line, char byte) {
  const bool is_blank = byte == ' ' || byte == '\t' || byte == dos_end_of_file;
  if (is_blank && (line.empty() || line.back() == ' ')) return;
  line += is_blank ? ' ' : byte;
  if (line == byte_order_mark) line.clear();
}

}  // namespace

void RecordReader::read(const fs::path& path) try {
  if (fs::is_directory(path)) {
    read_folder(path);
  } else {
    read_file(path);
  }
} catch (const fs::filesystem_error& error) {
  throw std::system_error(error.code(), "cannot read " + path.u8string());
}

void RecordReader::read_stdin() { read_lines(std::cin, {"stdin", 1}); }

void RecordReader::read_folder(const fs::path& folder) {
  const std::set<fs::directory_entry> sorted(fs::directory_iterator(folder), {});
  for (const fs::directory_entry& entry : sorted) {
    if (entry.path().filename() != lock_name) read_entry(entry);
  }
}

// A link to a folder could lead in a circle, or out to the records of another count.
void RecordReader::read_entry(const fs::directory_entry& entry) try {
  if (entry.is_regular_file()) {
    read_file(entry.path());
  } else if (entry.is_symlink()) {
    unopened_.push_back(entry.path().u8string() +
                        ": a link is followed only if it leads to a file");
  } else if (entry.is_directory()) {
    read_folder(entry.path());
  } else if (entry.is_other()) {
    unopened_.push_back(entry.path().u8string() + ": it is neither a file nor a folder");
  }
} catch (const fs::filesystem_error& error) {
  // A running count renames its draft, so a file may be gone since the folder was listed.
  if (error.code() == std::errc::no_such_file_or_directory) return;
  unopened_.push_back(entry.path().u8string() + ": " + error.code().message());
}

void RecordReader::read_file(const fs::path& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw fs::filesystem_error("cannot open", {errno, std::generic_category()});
  read_lines(file, {path.u8string(), 1});
}

// A line ends in LF, CRLF or a lone CR.
void RecordReader::read_lines(std::istream& input, Place place) {
  std::string line;
  bool is_understood = false;
  int byte = 0;
  while (byte != EOF) {
    const int previous = std::exchange(byte, input.get());
    // Some libraries read std::cin through stdin, and only that knows of a failure.
    if (byte == EOF && (input.bad() || std::ferror(stdin) != 0))
      throw std::system_error(errno, std::generic_category(), "cannot read " + place.file);
    if (byte == '\n' && previous == '\r') continue;
    if (byte == '\n' || byte == '\r' || byte == EOF) {
      is_understood |= take_records(line, place);
      if (!is_understood && !line.empty()) skip_line(line, place);
      line.clear();
      is_understood = false;
      ++place.line;
      continue;
    }
    append(line, static_cast<char>(byte));
    if (line.size() == longest_piece) {
      const std::size_t end = safe_end(line);
      is_understood |= take_records(line.substr(0, end), place);
      line.erase(0, end);
    }
  }
}

// Returns whether the text held any record, sound or damaged.
bool RecordReader::take_records(std::string_view text, const Place& place) {
  const Finding found = find_records(text);
  if (found.has_damage) {
    const std::string description = place.name() + ": the record is damaged or cut";
    if (on_damage_) {
      on_damage_(description);
    } else {
      note_flaw(Flaw::damaged, description);
    }
  }
  for (const Record& record : found.records) on_record_(record, place);
  return found.has_damage || !found.records.empty();
}

void RecordReader::skip_line(const std::string& line, const Place& place) {
  using namespace std::string_view_literals;
  const std::string where = place.name() + ": ";
  if (line.find("n\0q\0u\0"sv) != std::string::npos) {
    note_flaw(Flaw::utf16, where + "the text is UTF-16; save it as UTF-8 or ASCII");
  } else if (line.find_first_not_of("0123456789 ") == std::string::npos) {
    note_flaw(Flaw::bare_share, where + quote(line) + " is a bare number; count with --record");
  } else {
    note_flaw(Flaw::no_record, where + "expected a record, found " + quote(line));
  }
}

// Among a log's banners, the description points to a line that was meant to be a record.
void RecordReader::note_flaw(Flaw flaw, const std::string& description) {
  ++bad_lines_;
  if (flaw <= worst_flaw_) return;
  worst_flaw_ = flaw;
  worst_line_ = description;
}

std::vector<std::string> RecordReader::skipped() const {
  std::vector<std::string> descriptions = unopened_;
  if (bad_lines_ > 0) descriptions.push_back(worst_line_);
  if (bad_lines_ > 1)
    descriptions.back() += " (" + std::to_string(bad_lines_) + " bad lines in all)";
  return descriptions;
}

}  // namespace nqueens::cli
