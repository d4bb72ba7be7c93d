// Chooses which row and column sets to visit, and with what weight, so that the board's eight
// symmetries save most of the work. README.md gives the reason for each rule.
#pragma once

#include <algorithm>

#include "wrap.hpp"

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

  // An odd board's larger bands share more work, but hold more tallies and save less by symmetry.
  Layer(int n, int k, std::size_t odd_band_size = 12) : n_(n), k_(k), width_(line_count(n, even)) {
    n % 2 == 0 ? gather_rings() : deal(odd_band_size);
  }

  std::size_t bands() const { return bands_.size(); }
  Band band(std::size_t index) const { return n_ % 2 == 0 ? even_board(index) : odd_board(index); }

 private:
  // Swapping the colours maps this layer onto itself.
  bool is_middle() const { return 4 * k_ == n_; }

  // A band is one pattern on a ring of lines, turned and mirrored in every way.
  void gather_rings() {
    std::vector<std::size_t> band_of(std::size_t{1} << width_);
    for (const LineSet set : sets_of_size(width_, k_)) {
      LineSet least = set;
      LineSet image = set;
      for (int step = 0; step < 2 * width_; ++step) {  // two mirrors in turn make a turn
        image = step % 2 == 0 ? flipped(n_, image) : reversed(image, width_);
        least = std::min({least, image, is_middle() ? first_lines(width_) & ~image : image});
      }
      if (set == least) {
        band_of[least] = bands();
        bands_.emplace_back();
      }
      bands_[band_of[least]].push_back(set);
    }
  }

  Band even_board(std::size_t index) const {
    Band band = {n_, {}, {}, {}, {}};
    for (std::size_t later = index; later < bands(); ++later) {
      const unsigned weight = later == index ? 1 : 2;
      for (const LineSet set : bands_[later]) {
        band.odd_rows.add(set, weight);
        band.odd_columns.add(set, weight);
        if (set > flipped(n_, set)) continue;  // its flip's tally takes it in
        band.even_columns.add(set, weight);
        if (later == index && (!is_middle() || (set & 1) == 0)) band.even_rows.add(set, 2);
      }
    }
    return band;
  }

  // Dealing in turn gives each band a like mix of cheap and dear sets.
  void deal(std::size_t band_size) {
    std::vector<LineSet> kept;
    for (const LineSet set : sets_of_size(width_, k_)) {
      if (set <= flipped(n_, set)) kept.push_back(set);
    }
    bands_.resize((kept.size() + band_size - 1) / band_size);
    for (std::size_t i = 0; i < kept.size(); ++i) bands_[i % bands()].push_back(kept[i]);
  }

  Band odd_board(std::size_t index) const {
    Band band = {n_, {}, {}, {}, {}};
    for (std::size_t later = index; later < bands(); ++later) {
      for (const LineSet set : bands_[later]) {
        const unsigned images = flipped(n_, set) == set ? 1 : 2;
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
  std::vector<std::vector<LineSet>> bands_;
};

}}  // namespace nqueens::detail
