#include "record.hpp"

#include <cinttypes>
#include <cstdio>
#include <optional>

namespace nqueens::cli {

namespace {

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

// A cut or a changed byte leaves either the start or the end of a record.
bool resembles_record(std::string_view text) {
  const auto holds = [&](std::string_view word) { return text.find(word) != std::string::npos; };
  return (holds(record_opening) && holds(" N ")) || (holds(" share ") && holds(check_label));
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

std::string with_record(const std::string& message, const Record& record) {
  return message + "; keep this record: " + format_record(record);
}

Finding find_records(std::string_view text) {
  Finding found;
  while (!text.empty()) {
    const std::string_view piece = text.substr(0, text.find(record_opening, 1));
    if (std::optional<Record> record = parse_record(piece)) {
      found.records.push_back(std::move(*record));
    } else if (resembles_record(piece)) {
      found.has_damage = true;
    }
    text.remove_prefix(piece.size());
  }
  return found;
}

// All 1.x releases cut the work alike. tests/unit/cut_test.cpp holds them to that.
bool cut_alike(const std::string& version, const std::string& other) {
  const auto is_1x = [](const std::string& name) { return name.rfind("1.", 0) == 0; };
  return version == other || (is_1x(version) && is_1x(other));
}

}  // namespace nqueens::cli
