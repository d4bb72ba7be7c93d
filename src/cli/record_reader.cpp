#include "record_reader.hpp"

#include <cerrno>
#include <filesystem>
#include <memory>
#include <set>
#include <string_view>
#include <system_error>

#include "words.hpp"

namespace nqueens::cli {

namespace {

// A longer line is searched and then loses its middle. The ends that stay outlast any record.
constexpr std::size_t longest_line = 1 << 16;
constexpr std::size_t kept_end = 256;

// Keeps single spaces between the words.
void append(std::string& line, char byte) {
  const bool is_blank = byte == ' ' || byte == '\t' || byte == dos_end_of_file;
  if (is_blank && (line.empty() || line.back() == ' ')) return;
  line += is_blank ? ' ' : byte;
  if (line == byte_order_mark) line.clear();
}

}  // namespace

void RecordReader::read(const std::string& path) {
  std::error_code ignored;  // opening the file reports it
  if (path == "-") return read_lines(stdin, {"stdin", 1});
  if (std::filesystem::is_directory(path, ignored)) {
    std::set<std::string> files;
    for (const auto& entry : std::filesystem::directory_iterator(path)) {
      if (entry.is_regular_file(ignored)) files.insert(entry.path().string());
    }
    for (const std::string& file : files) read(file);
    return;
  }
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rb"),
                                                             std::fclose);
  if (!file) throw std::system_error(errno, std::generic_category(), "cannot read " + path);
  read_lines(file.get(), {path, 1});
}

void RecordReader::read_lines(std::FILE* file, Place place) {
  std::string line;
  bool has_record = false;
  for (int byte = 0, previous = 0; byte != EOF; previous = byte) {
    byte = std::getc(file);
    if (byte == EOF && std::ferror(file) != 0)
      throw std::system_error(errno, std::generic_category(), "cannot read " + place.file);
    const bool is_end = byte == '\n' || byte == '\r' || byte == EOF;
    if (!is_end) append(line, static_cast<char>(byte));
    if (!is_end && line.size() < longest_line) continue;
    for (const Record& record : find_records(line)) {
      listener_(record, place);
      has_record = true;
    }
    if (!is_end) {
      line.erase(kept_end, line.size() - 2 * kept_end);
      continue;
    }
    if (!has_record && !line.empty()) skip(line, place);
    line.clear();
    has_record = false;
    place.line += previous == '\r' && byte == '\n' ? 0 : 1;
  }
}

// Among a log's banners, the message points to a line that was meant to be a record.
void RecordReader::skip(const std::string& line, const Place& place) {
  using namespace std::string_view_literals;
  const auto holds = [&](std::string_view text) { return line.find(text) != std::string::npos; };
  Flaw flaw = holds("nqueens ") && holds(" N ") ? Flaw::damaged : Flaw::no_record;
  if (holds("n\0q\0u\0"sv)) flaw = Flaw::utf16;
  ++skipped_lines_;
  if (flaw <= worst_flaw_) return;
  worst_flaw_ = flaw;
  worst_line_ = place.name() + ": ";
  if (flaw == Flaw::no_record) worst_line_ += "expected a record, found " + quote(line);
  if (flaw == Flaw::damaged) worst_line_ += "the record is damaged or cut";
  if (flaw == Flaw::utf16) worst_line_ += "the text is UTF-16; save it as UTF-8 or ASCII";
}

std::string RecordReader::skipped() const {
  if (skipped_lines_ <= 1) return worst_line_;
  return worst_line_ + " (" + std::to_string(skipped_lines_) + " bad lines in all)";
}

}  // namespace nqueens::cli
