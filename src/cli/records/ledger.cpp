#include "ledger.hpp"

#include <algorithm>
#include <stdexcept>

namespace nqueens::cli {

namespace {

std::string origin(const Record& record) {
  return "version " + record.version + ", N = " + std::to_string(record.n) + " in " +
         std::to_string(record.part.parts) + " parts";
}

}  // namespace

Ledger::Ledger(int n, std::uint32_t parts)
    : model_{this_version, n, {1, parts}, "", 0}, model_name_("this count") {}

std::optional<std::string> Ledger::objection_to(const Record& record, const Place& place) const {
  if (cut_alike(record.version, model_.version) && record.n == n() && record.part.parts == parts())
    return {};
  return place.name() + " is from " + origin(record) + ", but " + model_name_ + " is from " +
         origin(model_);
}

bool Ledger::knows(const Record& record) const {
  const auto known = shares_.find(record.part.index);
  return known != shares_.end() && known->second.value == record.share &&
         (known->second.audit == Audit::other_pass || known->second.pass == record.pass);
}

void Ledger::add(const Record& record, const Place& place) {
  if (model_name_.empty()) {
    model_ = record;
    model_name_ = place.name();
  }
  if (const auto objection = objection_to(record, place)) throw std::runtime_error(*objection);
  const Share added = {record.share, record.pass, place, Audit::none};
  const auto [entry, is_new] = shares_.emplace(record.part.index, added);
  if (is_new) return;
  Share& first = entry->second;
  if (first.value != added.value) {
    throw std::runtime_error("part " + std::to_string(record.part.index) +
                             " has unequal shares in " + first.place.name() + " and " +
                             place.name() +
                             "; count it again on another machine, and remove the wrong record");
  }
  if (first.audit == Audit::other_pass) return;
  first.audit = first.pass == added.pass ? Audit::same_pass : Audit::other_pass;
}

std::size_t Ledger::parts_with(Audit audit) const {
  return std::count_if(shares_.begin(), shares_.end(),
                       [&](const auto& entry) { return entry.second.audit == audit; });
}

std::vector<Gap> Ledger::missing() const {
  std::vector<Gap> gaps;
  std::uint64_t next = 1;
  for (const auto& entry : shares_) {
    if (next < entry.first) gaps.push_back({next, entry.first - 1});
    next = entry.first + std::uint64_t{1};
  }
  if (next <= parts()) gaps.push_back({next, parts()});
  return gaps;
}

std::uint64_t Ledger::total() const {
  if (model_name_.empty()) throw std::runtime_error("no records");
  std::string list;  // as sbatch --array takes it
  for (const Gap gap : missing()) {
    list += (list.empty() ? "missing parts: " : ",") + std::to_string(gap.first);
    if (gap.first < gap.last) list += '-' + std::to_string(gap.last);
  }
  if (!list.empty()) throw std::runtime_error(list);
  std::uint64_t total = 0;
  for (const auto& entry : shares_) {
    total += entry.second.value;
    if (total < entry.second.value) throw std::runtime_error("the total does not fit 64 bits");
  }
  return total;
}

}  // namespace nqueens::cli
