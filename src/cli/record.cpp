#include "record.hpp"

#include <cinttypes>
#include <cstdio>
#include <optional>
#include <set>

namespace nqueens::cli {

namespace {

constexpr std::string_view opening = "nqueens ";
constexpr std::string_view check_label = " check ";

// 32-bit FNV-1a. Any change to one byte changes it.
std::string check_of(std::string_view facts) {
  std::uint32_t hash = 2166136261;
  for (const unsigned char byte : facts) hash = (hash ^ byte) * 16777619;
  std::string check(check_label);
  for (int shift = 28; shift >= 0; shift -= 4) check += "0123456789abcdef"[hash >> shift & 15];
  return check;
}

// The record with which `text` begins, if that is sound.
std::optional<Record> parse_record(std::string_view text) {
  const std::string facts(text.substr(0, text.find(check_label)));
  const std::string check = check_of(facts);
  if (text.substr(facts.size(), check.size()) != check) return {};
  char version[32];
  char pass[32];
  Record record{};
  const int fields = std::sscanf(
      facts.c_str(), "nqueens %31s N %d part %" SCNu32 "/%" SCNu32 " pass %31s share %" SCNu64,
      version, &record.n, &record.part.index, &record.part.parts, pass, &record.share);
  if (fields != 6 || record.part.index < 1 || record.part.index > record.part.parts) return {};
  record.version = version;
  record.pass = pass;
  return record;
}

}  // namespace

const char* const this_version = NQUEENS_VERSION;

std::string format_record(const Record& record) {
  const std::string facts = "nqueens " + record.version + " N " + std::to_string(record.n) +
                            " part " + std::to_string(record.part.index) + '/' +
                            std::to_string(record.part.parts) + " pass " + record.pass + " share " +
                            std::to_string(record.share);
  return facts + check_of(facts);
}

std::vector<Record> find_records(std::string_view line) {
  std::vector<Record> records;
  for (std::size_t start = line.find(opening); start != std::string_view::npos;) {
    const std::size_t next = line.find(opening, start + 1);
    if (std::optional<Record> record = parse_record(line.substr(start, next - start)))
      records.push_back(std::move(*record));
    start = next;
  }
  return records;
}

// A release joins this list only if it passes the test of the cut.
bool cut_alike(const std::string& version, const std::string& other) {
  static const std::set<std::string> alike = {first_version_of_cut, "1.3.0", "1.4.0"};
  return version == other || (alike.count(version) != 0 && alike.count(other) != 0);
}

}  // namespace nqueens::cli
