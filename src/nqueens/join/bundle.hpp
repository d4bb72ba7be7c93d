#pragma once
// Sorts placements into bundles that hold the same diagonals. A probe that holds one of those
// has no partner in the whole bundle.

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <stdexcept>

#include "lister.hpp"

namespace nqueens { namespace detail {

// What is sorted: groups of `size` placements, each with its strip unless `strips` is null.
template <std::size_t size>
struct Groups {
  Diagonals* members;
  Strip* strips;

  Diagonals held_by_all(std::size_t group) const {
    Diagonals held = ~Diagonals{0};
    for (std::size_t i = 0; i < size; ++i) held &= members[group * size + i];
    return held;
  }

  void swap(std::size_t a, std::size_t b) const {
    Diagonals of_a[size];
    std::memcpy(of_a, members + a * size, sizeof of_a);
    std::memmove(members + a * size, members + b * size, sizeof of_a);
    std::memcpy(members + b * size, of_a, sizeof of_a);
    if (strips != nullptr) std::swap(strips[a], strips[b]);
  }
};

// How many of an evenly spaced sample of some groups hold each diagonal.
class Census {
 public:
  template <std::size_t size>
  Census(Groups<size> groups, std::size_t first, std::size_t last)
      : stride_((last - first) / 256 + 1) {
    for (std::size_t i = first + stride_ - 1; i < last; i += stride_) {  // at most 255 times
      const Diagonals diagonals = groups.held_by_all(i);
      for (int bit = 0; bit < 8; ++bit) bytes_[bit] += diagonals >> bit & 0x0101010101010101;
    }
  }

  std::size_t holders(unsigned d) const {
    return stride_ * static_cast<std::size_t>(bytes_[d % 8] >> d / 8 * 8 & 0xff);
  }

 private:
  std::size_t stride_;
  std::uint64_t bytes_[8] = {};
};

// Lots whose groups all hold `diagonal`: first those of the inner bundles, then `loose` more.
struct Bundle {
  int diagonal;
  std::vector<Bundle> inner;
  std::size_t loose;
};

class Bundler {
 public:
  // The more of their squares lie on a diagonal, the more probes on `probe_rows` hold it.
  explicit Bundler(const Rows& probe_rows) {
    std::uint64_t squares[max_diagonals] = {};
    for (const Row& row : probe_rows) {
      for (int j = 0; j < row.width; ++j) {
        ++squares[row.rising + j];
        ++squares[row.falling + j];
      }
    }
    const std::uint64_t longest = *std::max_element(squares, squares + max_diagonals);
    for (unsigned d = 0; d < max_diagonals; ++d) {
      // Short diagonals are never chosen. The cube gave the fewest steps.
      if (2 * squares[d] >= longest)
        keys_[keys_used_++] = {d, squares[d] * squares[d] * squares[d]};
    }
  }

  // Greedily bundles groups in whole lots, and returns where those left over begin. They all hold
  // `common` already. The bundles are noted in `outer`, unless it is null.
  template <std::size_t size>
  NQUEENS_OUTLINE std::size_t bundle(Groups<size> groups, std::size_t first, std::size_t last,
                                     std::size_t lot, Diagonals common, Bundle* outer) const {
    if (lot < 1) throw std::invalid_argument("a lot is empty");
    // A last lot cannot be improved, but what it has in common is worth noting.
    while (last - first > lot || (last - first == lot && outer != nullptr)) {
      const int diagonal = best_diagonal(Census(groups, first, last), lot, common);
      if (diagonal < 0) break;
      const std::size_t rest = move_holders_first(groups, first, last, diagonal);
      if (rest - first < lot) break;
      if (outer != nullptr) outer->inner.push_back({diagonal, {}, 0});
      first = bundle(groups, first, rest, lot, common | Diagonals{1} << diagonal,
                     outer != nullptr ? &outer->inner.back() : nullptr);
    }
    if (outer != nullptr) outer->loose = (last - first) / lot;
    return last - (last - first) % lot;
  }

 private:
  // Returns -1 if none fills a lot. A score ends in its diagonal, so no branch picks the best.
  int best_diagonal(const Census& census, std::size_t lot, Diagonals common) const {
    std::uint64_t best = 0;
    for (int i = 0; i < keys_used_; ++i) {
      const Key key = keys_[i];
      const std::size_t holders = census.holders(key.diagonal);
      const std::uint64_t is_useful = (holders >= lot ? 1 : 0) & ~common >> key.diagonal;
      best = (std::max)(best, is_useful * holders * key.worth << 6 | (63 - key.diagonal));
    }
    return best < 64 ? -1 : 63 - static_cast<int>(best % 64);
  }

  // std::partition would branch on a coin toss.
  template <std::size_t size>
  static std::size_t move_holders_first(Groups<size> groups, std::size_t first, std::size_t last,
                                        int diagonal) {
    for (std::size_t next = first; next != last; ++next) {
      const Diagonals held = groups.held_by_all(next);
      groups.swap(first, next);
      first += held >> diagonal & 1;
    }
    return first;
  }

  struct Key {
    unsigned diagonal;
    std::uint64_t worth;
  };
  Key keys_[max_diagonals] = {};
  int keys_used_ = 0;
};

}}  // namespace nqueens::detail
