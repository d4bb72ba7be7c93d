// Chooses which row and column sets to visit, and with what weight, so that the board's eight
// symmetries save most of the work. README.md gives the reason for each rule.
#pragma once

#include "quarter.hpp"

namespace nqueens { namespace detail {

// Line sets that white may hold, each with the number of images it stands for.
struct WeightedSets {
  std::vector<LineSet> sets;
  std::vector<unsigned> weights;

  void add(LineSet set, unsigned weight) {
    sets.push_back(set);
    weights.push_back(weight);
  }
};

// A few even-row sets, counted together, and all the sets they are to be combined with. A
// combination weighs even_rows * odd_rows * min(even_columns, odd_columns). The odd columns of
// weight 1 come first, and no even columns outweigh the rest.
struct Band {
  int n;
  WeightedSets even_rows, odd_rows, even_columns, odd_columns;
};

// The solutions in which white holds k of the even rows, dealt into bands.
class Layer {
 public:
  // On an even board a mirror swaps the colours, so the layers below n / 4 need no visit.
  static int first_k(int n) { return n % 2 == 0 ? (n + 2) / 4 : 1; }
  static int last_k(int n) { return line_count(n, even); }

  // Larger bands share more work, but hold more tallies and save less by symmetry.
  Layer(int n, int k) : Layer(n, k, n < 28 ? 12 : 4) {}

  Layer(int n, int k, std::size_t band_size) : n_(n), k_(k), width_(line_count(n, even)) {
    for (const LineSet set : sets_of_size(width_, k)) {
      if (set <= twin(set)) leaders_.push_back(set);
    }
    if (n % 2 == 1) odd_sets_ = sets_of_size(width_ - 1, k - 1);
    bands_ = (leaders_.size() + band_size - 1) / band_size;
  }

  std::size_t bands() const { return bands_; }

  Band band(std::size_t index) const {
    Band band = {n_, {}, {}, {}, {}};
    for (std::size_t other = index; other < bands_; ++other) {
      const unsigned weight = other == index ? 1 : 2;
      for (std::size_t i = other; i < leaders_.size(); i += bands_) {
        const LineSet set = leaders_[i];
        const unsigned images = set == twin(set) ? 1 : 2;
        if (other == index) band.even_rows.add(set, n_ % 2 == 0 ? 2 : images);
        band.even_columns.add(set, n_ % 2 == 0 ? weight : weight * images);
        if (n_ % 2 == 0 && images == 2) band.even_columns.add(twin(set), weight);
      }
    }
    if (n_ % 2 == 0) {
      band.odd_rows = band.even_columns;
      for (LineSet& set : band.odd_rows.sets) set = reversed(set, width_);
      band.odd_columns = band.odd_rows;
    }
    for (const LineSet set : odd_sets_) {
      band.odd_rows.add(set, 1);
      band.odd_columns.add(set, 4);
    }
    return band;
  }

 private:
  // The set that a flip of the board turns this one into, within the layer.
  LineSet twin(LineSet set) const {
    if (n_ % 2 == 1) return reversed(set, width_);
    return 2 * k_ == width_ ? first_lines(width_) & ~set : set;
  }

  int n_;
  int k_;
  int width_;
  std::vector<LineSet> leaders_;  // leader i, and its twin, belong to band i % bands_
  std::vector<LineSet> odd_sets_;
  std::size_t bands_;
};

}}  // namespace nqueens::detail
