#include "records.hpp"

#include <algorithm>
#include <optional>

#include "judge_input.hpp"

namespace nqueens::cli {

namespace {

using Words = std::vector<std::string>;
constexpr std::size_t words_in_record = 12;

// 32-bit FNV-1a. Any change to one byte changes it.
std::string check_code(const std::string& text) {
  std::uint32_t hash = 2166136261;
  for (const unsigned char byte : text) hash = (hash ^ byte) * 16777619;
  std::string code;
  for (int shift = 28; shift >= 0; shift -= 4) code += "0123456789abcdef"[hash >> shift & 15];
  return code;
}

// The words are a record if writing what they seem to say gives them back.
std::optional<Record> parse_record(const Words& words) {
  if (words.size() != words_in_record) return {};
  const auto number = [](const std::string& word) {
    return std::strtoull(word.c_str(), nullptr, 10);
  };
  const Part part = {static_cast<std::uint32_t>(number(words[5])),
                     static_cast<std::uint32_t>(number(words[5].substr(words[5].find('/') + 1)))};
  Record record = {words[1], static_cast<int>(number(words[3])), part, words[7], number(words[9])};
  std::string line = words[0];
  for (std::size_t i = 1; i < words.size(); ++i) (line += ' ') += words[i];
  if (line != format_record(record) || part.index < 1 || part.index > part.parts) return {};
  return record;
}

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
  void add(const Words& words, Place place) {
    const std::optional<Record> record = parse_record(words);
    if (!record) {
      if (damaged_++ > 0) return;
      damage_ =
          place.name() + (words[0] == "nqueens" ? ": the record is damaged or cut"
                                                : ": expected a record, found " + quote(words[0]));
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

// The judges' reader takes text however it was saved, but from stdin alone.
void read_records(const std::string& file, Ledger& ledger) try {
  if (file != "-" && std::freopen(file.c_str(), "rb", stdin) == nullptr) {
    throw std::system_error(errno, std::generic_category());
  }
  Reader input;
  Words words;
  for (input.next(); !input.word.empty(); words.clear()) {
    const Place place = {&file, input.line};
    for (; !input.word.empty() && input.line == place.line; input.next()) {
      if (words.size() <= words_in_record) words.push_back(input.word);
    }
    ledger.add(words, place);
  }
} catch (const std::system_error& error) {
  throw std::system_error(error.code(), "cannot read " + (file == "-" ? "stdin" : file));
}

}  // namespace

std::string format_record(const Record& record) {
  const std::string facts = "nqueens " + record.version + " N " + std::to_string(record.n) +
                            " part " + std::to_string(record.part.index) + '/' +
                            std::to_string(record.part.parts) + " pass " + record.pass + " share " +
                            std::to_string(record.share);
  return facts + " check " + check_code(facts);
}

Sum sum_records(std::vector<std::string> files) {
  std::stable_partition(files.begin(), files.end(),
                        [](const std::string& file) { return file == "-"; });
  Ledger ledger;
  for (const std::string& file : files) read_records(file, ledger);
  return ledger.close();
}

}  // namespace nqueens::cli
