// Checks that records are of one count, and adds them up.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "record.hpp"

namespace nqueens::cli {

// The parts from `first` to `last`.
struct Gap {
  std::uint64_t first, last;
};

// Whether a part has a second, equal share, and from which pass. Only another pass confirms it.
enum class Audit { none, same_pass, other_pass };

// Its memory grows with the records that it is given, never with the parts that they claim. It
// throws std::runtime_error, with a one-line message, when there can be no total.
class Ledger {
 public:
  Ledger() = default;                  // the first record says which count it is for
  Ledger(int n, std::uint32_t parts);  // for this release's count

  // Says why the record is not of this count, if it is not.
  std::optional<std::string> objection_to(const Record& record, const Place& place) const;

  // Whether the record would neither add a part, nor confirm one, nor contradict one.
  bool knows(const Record& record) const;

  void add(const Record& record, const Place& place);

  int n() const { return model_.n; }
  std::uint32_t parts() const { return model_.part.parts; }
  std::size_t found() const { return shares_.size(); }
  std::size_t parts_with(Audit audit) const;
  std::vector<Gap> missing() const;
  std::uint64_t total() const;

 private:
  struct Share {
    std::uint64_t value;
    std::string pass;
    Place place;
    Audit audit;
  };

  Record model_{};          // all records must be of its count
  std::string model_name_;  // empty until there is one
  std::map<std::uint32_t, Share> shares_;
};

}  // namespace nqueens::cli
