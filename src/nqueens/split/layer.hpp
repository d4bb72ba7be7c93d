#pragma once
// Chooses which row and column sets to visit, and with what weight, so that the board's eight
// symmetries save most of the work. ../README.md gives the reason for each rule.

#include <algorithm>

#include "band.hpp"
#include "wrap.hpp"

namespace nqueens { namespace detail {

// Whether one colour can take m queens. They hold m different diagonals each way, so the variances
// of their rows and columns add up to at least (m^2 - 1) / 3. Neither can exceed the mean square
// of the m lines furthest from the centre.
inline bool may_fit(int n, int m) {
  int squares = 0;  // of twice the distances
  for (int i = 0; i < m; ++i) squares += (n - 1 - i / 2 * 2) * (n - 1 - i / 2 * 2);
  return 3 * squares >= 2 * m * (m * m - 1);
}

// The solutions in which white holds k of the even rows. Its line sets are dealt into classes, and
// each class gives one band.
class Layer {
 public:
  // On an even board a mirror swaps the colours, so the layers below n / 4 need no visit.
  static int first_k(int n) { return n % 2 == 0 ? (n + 2) / 4 : 1; }
  static int last_k(int n) { return quarter_width(n, Parity::even); }

  static bool may_hold_solutions(int n, int k) {
    const int white = 2 * k - n % 2;
    return may_fit(n, white) && may_fit(n, n - white);
  }

  // On an odd board, larger classes repeat less work, but need more tallies and save less by
  // symmetry. This size is part of the frozen cut: another would change every odd board's shares.
  static constexpr std::size_t frozen_odd_class_size = 12;

  NQUEENS_COLD Layer(int n, int k, std::size_t odd_class_size = frozen_odd_class_size)
      : n_(n), k_(k), width_(quarter_width(n, Parity::even)) {
    if (n % 2 == 0) {
      gather_rings();
    } else {
      deal(odd_class_size);
    }
  }

  std::size_t bands() const { return classes_.size(); }
  NQUEENS_COLD Band band(std::size_t index) const {
    return n_ % 2 == 0 ? even_board(index) : odd_board(index);
  }

 private:
  // Swapping the colours maps this layer onto itself.
  bool is_middle() const { return 4 * k_ == n_; }

  // A class is one pattern on a ring of lines, turned and mirrored in every way.
  void gather_rings() {
    std::vector<std::size_t> class_of(std::size_t{1} << width_);
    for (const LineSet set : sets_of_size(width_, k_)) {
      LineSet least = set;
      LineSet image = set;
      for (int i = 0; i < 2 * width_; ++i) {  // a flip and a reversal make a turn
        image = i % 2 == 0 ? flipped(n_, image) : reversed(image, width_);
        least = (std::min)({least, image, is_middle() ? first_lines(width_) & ~image : image});
      }
      if (set == least) {
        class_of[least] = classes_.size();
        classes_.emplace_back();
      }
      classes_[class_of[least]].push_back(set);
    }
  }

  NQUEENS_COLD Band even_board(std::size_t index) const {
    Band band = {n_, {}, {}, {}, {}};
    for (std::size_t later = index; later < classes_.size(); ++later) {
      const bool is_tied = later == index;
      for (const LineSet set : classes_[later]) {
        band.odd_rows.push_back({set, is_tied ? 1U : 2U});
        band.odd_columns.add(set, is_tied);
        if (set > flipped(n_, set)) continue;  // its flip's tally takes it in
        band.even_columns.add({set, 1}, is_tied);
        // Each stands for its image with the colours swapped too.
        if (is_tied && (!is_middle() || (set & 1) == 0)) band.even_rows.push_back({set, 2});
      }
    }
    return band;
  }

  // Dealing in turn gives each class a like mix of cheap and dear sets.
  void deal(std::size_t class_size) {
    std::vector<LineSet> kept;
    for (const LineSet set : sets_of_size(width_, k_)) {
      if (set <= flipped(n_, set)) kept.push_back(set);
    }
    classes_.resize((kept.size() + class_size - 1) / class_size);
    for (std::size_t i = 0; i < kept.size(); ++i) classes_[i % classes_.size()].push_back(kept[i]);
  }

  NQUEENS_COLD Band odd_board(std::size_t index) const {
    Band band = {n_, {}, {}, {}, {}};
    for (std::size_t later = index; later < classes_.size(); ++later) {
      for (const LineSet set : classes_[later]) {
        const unsigned images = flipped(n_, set) == set ? 1 : 2;
        band.even_columns.add({set, images}, later == index);
      }
    }
    band.even_rows = band.even_columns.tied;
    band.odd_columns.untied = sets_of_size(width_ - 1, k_ - 1);
    for (const LineSet set : band.odd_columns.untied) band.odd_rows.push_back({set, 1});
    return band;
  }

  int n_;
  int k_;
  int width_;
  std::vector<std::vector<LineSet>> classes_;
};

}}  // namespace nqueens::detail
