#include "sum.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <optional>
#include <string_view>
#include <system_error>

#include "record.hpp"
#include "words.hpp"

namespace nqueens::cli {

namespace {

constexpr std::size_t longest_line = 200;  // far more than a record

struct Place {
  const std::string* file;
  long long line;

  std::string name() const {
    return (*file == "-" ? "stdin" : *file) + ", line " + std::to_string(line);
  }
};

// Its memory grows with the records that it is given, never with the parts that they claim.
class Ledger {
 public:
  void add(const std::string& line, Place place) {
    const std::optional<Record> record = parse_record(line);
    if (!record) {
      if (damaged_++ > 0) return;
      damage_ = place.name() + (line.rfind("nqueens ", 0) == 0
                                    ? ": the record is damaged or cut"
                                    : ": expected a record, found " + quote(line));
      return;
    }
    if (shares_.empty()) first_ = *record;
    if (record->version != first_.version || record->n != first_.n ||
        record->part.parts != first_.part.parts) {
      throw std::runtime_error(place.name() + " is from " + origin(*record) + ", but " +
                               shares_[0].place.name() + " is from " + origin(first_));
    }
    shares_.push_back({record->part.index, record->share, place});
  }

  Sum close() {
    if (shares_.empty()) throw std::runtime_error(damaged_ > 0 ? damage() : "no records");
    const auto by_part = [](const Share& a, const Share& b) { return a.index < b.index; };
    std::stable_sort(shares_.begin(), shares_.end(), by_part);
    Sum sum = {0, first_.part.parts, 0};
    std::uint64_t expected = 1;
    for (auto share = shares_.begin(), next = share; share != shares_.end(); share = next) {
      for (; next != shares_.end() && next->index == share->index; ++next)
        require_equal(*share, *next);
      sum.confirmed += next - share > 1 ? 1 : 0;
      if ((sum.total += share->value) < share->value)
        throw std::runtime_error("the total does not fit 64 bits");
      note_missing(expected, share->index - 1);
      expected = share->index + std::uint64_t{1};
    }
    note_missing(expected, sum.parts);
    if (damaged_ == 0 && missing_.empty()) return sum;
    throw std::runtime_error(damage() + (damaged_ > 0 && !missing_.empty() ? "; " : "") + missing_);
  }

 private:
  struct Share {
    std::uint32_t index;
    std::uint64_t value;
    Place place;
  };

  static std::string origin(const Record& record) {
    return "version " + record.version + ", N = " + std::to_string(record.n) + " in " +
           std::to_string(record.part.parts) + " parts";
  }

  static void require_equal(const Share& a, const Share& b) {
    if (a.value == b.value) return;
    throw std::runtime_error("part " + std::to_string(a.index) + " has unequal shares in " +
                             a.place.name() + " and " + b.place.name());
  }

  // nqueens-spread reads this list.
  void note_missing(std::uint64_t from, std::uint64_t to) {
    if (from > to) return;
    missing_ += (missing_.empty() ? "missing parts: " : ", ") + std::to_string(from);
    if (from < to) missing_ += '-' + std::to_string(to);
  }

  std::string damage() const {
    return damaged_ > 1 ? damage_ + " (" + std::to_string(damaged_) + " bad lines in all)"
                        : damage_;
  }

  Record first_{};
  std::vector<Share> shares_;
  std::size_t damaged_ = 0;
  std::string damage_;  // the first
  std::string missing_;
};

// Keeps single spaces between the words.
void append(std::string& line, char byte) {
  const bool is_blank = byte == ' ' || byte == '\t' || byte == dos_end_of_file;
  if (line.size() == longest_line || (is_blank && (line.empty() || line.back() == ' '))) return;
  line += is_blank ? ' ' : byte;
  if (line == byte_order_mark) line.clear();
}

// Gives the ledger each line that is not blank. The judges' reader takes the same kinds of text,
// but would need seconds for a million records.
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

}  // namespace

Sum sum_records(const std::vector<std::string>& files) {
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
