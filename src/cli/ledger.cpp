#include "ledger.hpp"

#include <algorithm>
#include <stdexcept>
#include <string_view>

#include "words.hpp"

namespace nqueens::cli {

namespace {

std::string origin(const Record& record) {
  return "version " + record.version + ", N = " + std::to_string(record.n) + " in " +
         std::to_string(record.part.parts) + " parts";
}

// nqueens-spread reads this list, at the end of the message.
void note_missing(std::string& list, std::uint64_t from, std::uint64_t to) {
  if (from > to) return;
  list += (list.empty() ? "missing parts: " : ", ") + std::to_string(from);
  if (from < to) list += '-' + std::to_string(to);
}

}  // namespace

void Ledger::add(const std::string& line, Place place) {
  const std::vector<Record> records = find_records(line);
  if (records.empty()) skip(line, place);
  for (const Record& record : records) {
    if (shares_.empty()) first_ = record;
    if (!cut_alike(record.version, first_.version) || record.n != first_.n ||
        record.part.parts != first_.part.parts) {
      throw std::runtime_error(place.name() + " is from " + origin(record) + ", but " +
                               shares_[0].place.name() + " is from " + origin(first_));
    }
    shares_.push_back({record.part.index, record.share, record.pass, place});
  }
}

Sum Ledger::close() {
  const std::string skipped = describe_skipped();
  if (shares_.empty()) throw std::runtime_error(skipped.empty() ? "no records" : skipped);
  const auto by_part = [](const Share& a, const Share& b) { return a.index < b.index; };
  std::stable_sort(shares_.begin(), shares_.end(), by_part);
  Sum sum = {first_.n, 0, first_.part.parts, 0, skipped};
  std::string missing;
  std::uint64_t expected = 1;
  for (auto share = shares_.begin(), next = share; share != shares_.end(); share = next) {
    bool is_confirmed = false;
    for (; next != shares_.end() && next->index == share->index; ++next) {
      if (next->value != share->value) {
        throw std::runtime_error("part " + std::to_string(share->index) +
                                 " has unequal shares in " + share->place.name() + " and " +
                                 next->place.name());
      }
      is_confirmed = is_confirmed || next->pass != share->pass;
    }
    sum.confirmed += is_confirmed ? 1 : 0;
    if ((sum.total += share->value) < share->value)
      throw std::runtime_error("the total does not fit 64 bits");
    note_missing(missing, expected, share->index - 1);
    expected = share->index + std::uint64_t{1};
  }
  note_missing(missing, expected, sum.parts);
  if (missing.empty()) return sum;
  throw std::runtime_error(skipped.empty() ? missing : skipped + "; " + missing);
}

// Among a log's banners, the message points to a line that was meant to be a record.
void Ledger::skip(const std::string& line, Place place) {
  using namespace std::string_view_literals;
  enum Kind { other = 1, damaged, utf16 };
  const auto holds = [&](std::string_view text) { return line.find(text) != std::string::npos; };
  const Kind kind = holds("n\0q\0u\0"sv)                ? utf16
                    : holds("nqueens ") && holds(" N ") ? damaged
                                                        : other;
  ++skipped_;
  if (kind <= worst_kind_) return;
  worst_kind_ = kind;
  worst_skipped_ = place.name() + ": ";
  if (kind == other) worst_skipped_ += "expected a record, found " + quote(line);
  if (kind == damaged) worst_skipped_ += "the record is damaged or cut";
  if (kind == utf16) worst_skipped_ += "the text is UTF-16; save it as UTF-8 or ASCII";
}

std::string Ledger::describe_skipped() const {
  if (skipped_ <= 1) return worst_skipped_;
  return worst_skipped_ + " (" + std::to_string(skipped_) + " bad lines in all)";
}

}  // namespace nqueens::cli
