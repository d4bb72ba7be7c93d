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
    std::vector<LineSet> leaders;
    for (const LineSet set : sets_of_size(width_, k)) {
      if (set <= twin(set)) leaders.push_back(set);
    }
    // Dealing in turn gives each band a like mix of cheap and dear sets.
    bands_.resize((leaders.size() + band_size - 1) / band_size);
    for (std::size_t i = 0; i < leaders.size(); ++i) bands_[i % bands()].push_back(leaders[i]);
  }

  std::size_t bands() const { return bands_.size(); }
  Band band(std::size_t index) const { return n_ % 2 == 0 ? even_board(index) : odd_board(index); }

 private:
  // The set that a flip of the board turns this one into, within the layer.
  LineSet twin(LineSet set) const {
    if (n_ % 2 == 1) return reversed(set, width_);
    return 2 * k_ == width_ ? first_lines(width_) & ~set : set;
  }

  Band even_board(std::size_t index) const {
    Band band = {n_, {}, {}, {}, {}};
    for (const LineSet set : bands_[index]) band.even_rows.add(set, 2);
    for (std::size_t later = index; later < bands(); ++later) {
      for (const LineSet set : bands_[later]) {
        band.even_columns.add(set, later == index ? 1 : 2);
        if (twin(set) != set) band.even_columns.add(twin(set), later == index ? 1 : 2);
      }
    }
    band.odd_rows = band.even_columns;
    for (LineSet& set : band.odd_rows.sets) set = reversed(set, width_);
    band.odd_columns = band.odd_rows;
    return band;
  }

  Band odd_board(std::size_t index) const {
    Band band = {n_, {}, {}, {}, {}};
    for (std::size_t later = index; later < bands(); ++later) {
      for (const LineSet set : bands_[later]) {
        const unsigned images = twin(set) == set ? 1 : 2;
        if (later == index) band.even_rows.add(set, images);
        band.even_columns.add(set, later == index ? images : 2 * images);
      }
    }
    for (const LineSet set : sets_of_size(width_ - 1, k_ - 1)) {
      band.odd_rows.add(set, 1);
      band.odd_columns.add(set, 4);  // leaves the minimum to the even columns
    }
    return band;
  }

  int n_;
  int k_;
  int width_;
  std::vector<std::vector<LineSet>> bands_;  // of each pair of twins, the smaller
};

}}  // namespace nqueens::detail
