// Sorts placements into bundles that hold the same diagonals. A probe that holds one of those
// has no partner in the whole bundle.
#pragma once

#include <algorithm>
#include <cstddef>

#include "lister.hpp"

namespace nqueens { namespace detail {

// Bit d stands for diagonal d.
using Diagonals = std::uint64_t;

inline Diagonals held(Diagonals placement) { return placement; }

// How many of an evenly spaced sample of some items hold each diagonal.
class Census {
 public:
  template <class Item>
  Census(const Item* first, const Item* last) : step_((last - first) / 256 + 1) {
    for (std::ptrdiff_t i = step_ - 1; i < last - first; i += step_) {  // at most 255 times
      const Diagonals diagonals = held(first[i]);
      for (int bit = 0; bit < 8; ++bit) bytes_[bit] += diagonals >> bit & 0x0101010101010101;
    }
  }

  std::ptrdiff_t holders(int d) const {
    return step_ * static_cast<int>(bytes_[d % 8] >> d / 8 * 8 & 0xff);
  }

 private:
  std::ptrdiff_t step_;
  std::uint64_t bytes_[8] = {};
};

// Lots whose items all hold `diagonal`: first those of the inner bundles, then `loose` more.
struct Bundle {
  int diagonal;
  std::vector<Bundle> inner;
  std::size_t loose;
};

class Bundler {
 public:
  // The more of their squares lie on a diagonal, the more probes on `probe_rows` hold it.
  explicit Bundler(const Rows& probe_rows) {
    std::int64_t squares[max_diagonals] = {};
    for (const Row& row : probe_rows) {
      for (int j = 0; j < row.width; ++j) ++squares[row.rising + j], ++squares[row.falling + j];
    }
    const std::int64_t longest = *std::max_element(squares, squares + max_diagonals);
    for (int d = 0; d < max_diagonals; ++d) {
      // Short diagonals are never chosen. The cube gave the fewest steps.
      if (2 * squares[d] >= longest)
        keys_[keys_used_++] = {d, squares[d] * squares[d] * squares[d]};
    }
  }

  // Greedily bundles items in whole lots, and returns where those left over begin. They all hold
  // `shared` already. The bundles are noted in `outer`, unless it is null.
  template <class Item>
  Item* bundle(Item* first, Item* last, int lot, Diagonals shared, Bundle* outer) const {
    if (lot < 1) throw std::invalid_argument("a lot is empty");
    // A last lot cannot be improved, but what it shares is worth noting.
    while (last - first > lot || (last - first == lot && outer != nullptr)) {
      const int diagonal = best_diagonal(Census(first, last), lot, shared);
      if (diagonal < 0) break;
      Item* rest = move_holders_first(first, last, diagonal);
      if (rest - first < lot) break;
      if (outer != nullptr) outer->inner.push_back({diagonal, {}, 0});
      first = bundle(first, rest, lot, shared | Diagonals{1} << diagonal,
                     outer != nullptr ? &outer->inner.back() : nullptr);
    }
    if (outer != nullptr) outer->loose = (last - first) / lot;
    return last - (last - first) % lot;
  }

 private:
  // Returns -1 if none fills a lot.
  int best_diagonal(const Census& census, int lot, Diagonals shared) const {
    Key best = {-1, 0};
    for (int i = 0; i < keys_used_; ++i) {
      const Key key = keys_[i];
      const std::ptrdiff_t holders = census.holders(key.diagonal);
      const bool is_useful = holders >= lot && (shared >> key.diagonal & 1) == 0;
      if (is_useful && holders * key.worth > best.worth) best = {key.diagonal, holders * key.worth};
    }
    return best.diagonal;
  }

  // std::partition would branch on a coin toss.
  template <class Item>
  static Item* move_holders_first(Item* first, Item* last, int diagonal) {
    for (Item* next = first; next != last; ++next) {
      const Item item = *next;
      *next = *first;
      *first = item;
      first += held(item) >> diagonal & 1;
    }
    return first;
  }

  struct Key {
    int diagonal;
    std::int64_t worth;
  };
  Key keys_[max_diagonals] = {};
  int keys_used_ = 0;
};

}}  // namespace nqueens::detail
