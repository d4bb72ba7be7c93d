#include "record.hpp"

#include <algorithm>
#include <cinttypes>
#include <cstdio>
#include <string_view>

namespace nqueens::cli {

namespace {

constexpr std::size_t check_length = sizeof " check 01234567" - 1;

// 32-bit FNV-1a. Any change to one byte changes it.
std::string check_of(std::string_view facts) {
  std::uint32_t hash = 2166136261;
  for (const unsigned char byte : facts) hash = (hash ^ byte) * 16777619;
  std::string check = " check ";
  for (int shift = 28; shift >= 0; shift -= 4) check += "0123456789abcdef"[hash >> shift & 15];
  return check;
}

}  // namespace

std::string format_record(const Record& record) {
  const std::string facts = "nqueens " + record.version + " N " + std::to_string(record.n) +
                            " part " + std::to_string(record.part.index) + '/' +
                            std::to_string(record.part.parts) + " pass " + record.pass + " share " +
                            std::to_string(record.share);
  return facts + check_of(facts);
}

std::optional<Record> parse_record(const std::string& line) {
  const std::size_t end = std::max(line.size(), check_length) - check_length;
  if (line.substr(end) != check_of({line.data(), end})) return {};
  char version[32];
  char pass[32];
  Record record{};
  const int fields = std::sscanf(
      line.c_str(), "nqueens %31s N %d part %" SCNu32 "/%" SCNu32 " pass %31s share %" SCNu64,
      version, &record.n, &record.part.index, &record.part.parts, pass, &record.share);
  if (fields != 6 || record.part.index < 1 || record.part.index > record.part.parts) return {};
  record.version = version;
  record.pass = pass;
  return record;
}

}  // namespace nqueens::cli
