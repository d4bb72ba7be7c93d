#include "sum.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <string_view>
#include <system_error>

#include "words.hpp"

namespace nqueens::cli {

namespace {

// Keeps single spaces between the words.
void append(std::string& line, char byte) {
  const bool is_blank = byte == ' ' || byte == '\t' || byte == dos_end_of_file;
  if (is_blank && (line.empty() || line.back() == ' ')) return;
  line += is_blank ? ' ' : byte;
  if (line == byte_order_mark) line.clear();
}

// Gives the ledger each line that is not blank.
void read_records(std::FILE* file, Place place, Ledger& ledger) {
  std::string line;
  const auto end_line = [&] {
    if (!line.empty() && line.back() == ' ') line.pop_back();
    if (!line.empty()) ledger.add(line, place);
    line.clear();
  };
  char buffer[4096];
  char previous = 0;
  for (std::size_t size = 0; (size = std::fread(buffer, 1, sizeof buffer, file)) > 0;) {
    for (const char byte : std::string_view(buffer, size)) {
      if (byte == '\n' || byte == '\r') {
        end_line();
        place.line += previous == '\r' && byte == '\n' ? 0 : 1;
      } else {
        append(line, byte);
      }
      previous = byte;
    }
  }
  end_line();
}

std::vector<std::string> files_in(const std::vector<std::string>& paths) {
  std::vector<std::string> files;
  for (const std::string& path : paths) {
    std::error_code ignored;  // opening the file reports it
    if (path == "-" || !std::filesystem::is_directory(path, ignored)) {
      files.push_back(path);
      continue;
    }
    const auto first = static_cast<std::ptrdiff_t>(files.size());
    for (const auto& entry : std::filesystem::directory_iterator(path)) {
      if (entry.is_regular_file()) files.push_back(entry.path().string());
    }
    std::sort(files.begin() + first, files.end());
  }
  return files;
}

}  // namespace

Sum sum_records(const std::vector<std::string>& paths) {
  const std::vector<std::string> files = files_in(paths);
  Ledger ledger;
  for (const std::string& name : files) {
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> opened(
        name == "-" ? nullptr : std::fopen(name.c_str(), "rb"), std::fclose);
    std::FILE* file = name == "-" ? stdin : opened.get();
    if (file != nullptr) read_records(file, {&name, 1}, ledger);
    if (file == nullptr || std::ferror(file) != 0)
      throw std::system_error(errno, std::generic_category(), "cannot read " + name);
  }
  return ledger.close();
}

}  // namespace nqueens::cli
