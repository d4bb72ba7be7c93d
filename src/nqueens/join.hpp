// Streams the placements on some odd rows, the probes, past blocks of even-row placements, and
// adds each peaceful pair to the block's tally rows.
#pragma once

#include <stdexcept>

#include "blocks.hpp"
#include "wrap.hpp"

namespace nqueens { namespace detail {

class Join {
 public:
  // A probe that holds column_sets[i] adds to cell i of a row. At most `batch` are kept at once.
  Join(const Pass& pass, int n, Parity colour, const std::vector<LineSet>& column_sets,
       std::size_t batch)
      : pass_(pass),
        n_(wrapped_size(n)),
        colour_(colour),
        batch_(batch),
        columns_((column_sets.size() + cells_per_vector - 1) & ~(cells_per_vector - 1)),
        rank_(ranks(n, column_sets)),
        keys_(long_diagonals(n_, colour)),
        probes_(keys_.size() + 1),
        counters_(columns_),
        pairs_(static_cast<std::size_t>(n / 4 + 1) * (n / 2 + 1) * (n / 2 + 1)) {}

  // The cells that a row must have room for.
  std::size_t columns() const { return columns_; }

  void run(const std::vector<Block>& blocks, LineSet odd_rows) {
    rows_ = quarter_rows(n_, colour_, odd, odd_rows);
    const std::size_t queens = rows_.size();
    // Rows go in pairs. A spare one is a single square on diagonal 2n, which no queen holds.
    while (rows_.empty() || rows_.size() % 2 != 0) rows_.push_back({2 * n_, 2 * n_, 1});

    const std::size_t width = rows_[0].width;
    std::size_t size = 0;
    const auto drain = [&] { sweep(blocks.data(), blocks.data() + blocks.size(), 0, 0, size); };
    place(rows_.data(), queens, {}, [&](const Placement& placement) {
      if (size == probes_[0].size()) probes_[0].resize(size + 256);
      Probe& probe = probes_[0][size];
      probe.diagonals = placement.diagonals;
      probe.counters = static_cast<std::uint16_t>(rank_[placement.columns] * slice_words);
      std::uint64_t squares = placement.squares;
      for (std::size_t pair = 0; pair < rows_.size() / 2; ++pair, squares >>= 8) {
        const std::size_t slice = (pair * width + (squares >> 4 & 15)) * width + (squares & 15);
        probe.pairs[pair] = static_cast<std::uint16_t>(slice * slice_words);
      }
      size += rank_[placement.columns] >= 0 ? 1 : 0;  // a branch here would be a coin toss
      if (size < batch_) return;
      drain();
      size = 0;
    });
    drain();
  }

 private:
  // Meets the blocks with the first `size` of probes_[depth]. A run of blocks that all hold a
  // diagonal from keys_[key] on skips the probes that hold it too; bundle() made such runs long.
  void sweep(const Block* first, const Block* last, std::size_t key, std::size_t depth,
             std::size_t size) {
    if (size == 0) return;
    const Probe* probes = probes_[depth].data();
    for (; key < keys_.size(); ++key) {
      const Diagonals diagonal = keys_[key];
      const Block* rest = first;
      while (rest != last && (rest->shared & diagonal) != 0) ++rest;
      if (rest - first < 2) continue;  // one block does not repay the filter
      std::vector<Probe>& kept = probes_[depth + 1];
      if (kept.size() < size) kept.resize(size);
      Probe* end = kept.data();
      for (const Probe* probe = probes; probe != probes + size; ++probe) {
        *end = *probe;
        end += (probe->diagonals & diagonal) == 0 ? 1 : 0;
      }
      sweep(first, rest, key + 1, depth + 1, end - kept.data());
      first = rest;
    }
    for (; first != last; ++first) meet(*first, probes, probes + size);
  }

  void meet(const Block& block, const Probe* first, const Probe* last) {
    const std::size_t row_pairs = rows_.size() / 2;
    for (std::size_t pair = 0; pair < row_pairs; ++pair) {
      pass_.pair_up(block.free.at(0), rows_[2 * pair + 1], rows_[2 * pair],
                    pairs_.at(pair * rows_[0].width * rows_[0].width));
    }
    while (first != last) {
      first = pass_.count(first, last, row_pairs, pairs_.at(0), counters_.at(0));
      if (!pass_.flush(counters_.at(0), columns_, block.rows)) {
        throw std::overflow_error("a tally cell overflowed");
      }
    }
  }

  const Pass& pass_;
  int n_;  // with the extra line
  Parity colour_;
  std::size_t batch_;
  std::size_t columns_;
  std::vector<std::int16_t> rank_;
  std::vector<Diagonals> keys_;
  std::vector<std::vector<Probe>> probes_;  // [i]: those that passed i filters
  Slices counters_;
  Slices pairs_;
  std::vector<Row> rows_;
};

}}  // namespace nqueens::detail
