// The fast counter. Queens on squares of different colours never share a diagonal, so if the
// white ones hold rows R and columns C,
//
//     solutions = sum over R and C of  white(R, C) * black(not R, not C)
//
// The decomposition is the one published by ColorSplit and pnqueens; see README.md.
#pragma once

#include <algorithm>
#include <utility>

#include "symmetry.hpp"
#include "tally.hpp"

namespace nqueens { namespace detail {

class BandCounter {
 public:
  BandCounter(const Pass& pass, Band band)
      : band_(std::move(band)),
        white_(pass, {band_.n, even, band_.even_rows.sets, band_.even_columns.sets,
                      band_.odd_columns.sets}),
        black_(pass, {band_.n, odd, others(band_.even_rows, even), others(band_.odd_columns, odd),
                      others(band_.even_columns, even)}) {}

  std::size_t size() const { return band_.odd_rows.sets.size(); }

  // The weighted solutions in which white holds the band's odd-row set number `index`.
  std::uint64_t count(std::size_t index) {
    white_.count(band_.odd_rows.sets[index]);
    black_.count(other(band_.odd_rows.sets[index], odd));
    const std::vector<unsigned>& odd_weights = band_.odd_columns.weights;
    const std::size_t ties = std::count(odd_weights.begin(), odd_weights.end(), 1U);
    std::uint64_t total = 0;
    for (std::size_t r = 0; r < band_.even_rows.sets.size(); ++r) {
      for (std::size_t c = 0; c < band_.even_columns.sets.size(); ++c) {
        const std::uint64_t untied =
            dot(r, c, ties, odd_weights.size()) * band_.even_columns.weights[c];
        total += (dot(r, c, 0, ties) + untied) * band_.even_rows.weights[r];
      }
    }
    return total * band_.odd_rows.weights[index];
  }

 private:
  std::uint64_t dot(std::size_t r, std::size_t c, std::size_t i, std::size_t end) const {
    const Cell* white = white_.row(r, c);
    const Cell* black = black_.row(r, 0) + c;  // black's tally is laid out as white's transpose
    std::uint64_t sum = 0;
    for (; i < end; ++i) sum += std::uint64_t{white[i]} * black[i * black_.stride()];
    return sum;
  }

  LineSet other(LineSet white, Parity parity) const {
    return first_lines(line_count(band_.n, parity)) & ~white;
  }

  std::vector<LineSet> others(const WeightedSets& white, Parity parity) const {
    std::vector<LineSet> black;
    for (const LineSet set : white.sets) black.push_back(other(set, parity));
    return black;
  }

  Band band_;
  Tally white_;
  Tally black_;
};

inline std::uint64_t count_by_colours(int n, const Pass& pass) {
  std::uint64_t total = 0;
  for (int k = Layer::first_k(n); k <= Layer::last_k(n); ++k) {
    const Layer layer(n, k);
    for (std::size_t band = 0; band < layer.bands(); ++band) {
      BandCounter counter(pass, layer.band(band));
      for (std::size_t index = 0; index < counter.size(); ++index) total += counter.count(index);
    }
  }
  return total;
}

}}  // namespace nqueens::detail
