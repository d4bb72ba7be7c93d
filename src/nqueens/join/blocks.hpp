// Packs placements into blocks of 512, stored sideways: one slice per diagonal.
#pragma once

#include "groups.hpp"

namespace nqueens { namespace detail {

class Blocks {
 public:
  // The blocks are to meet probes on some of `probe_rows`.
  NQUEENS_OUTLINE Blocks(const Pass& pass, const StripPlan& plan, int diagonals,
                         const Rows& probe_rows, Packing packing)
      : diagonals_(diagonals), packing_(packing), lot_(block_size / members_per_group(packing)) {
    require(diagonals <= max_diagonals, "too many diagonals");
    const Bundler bundler(probe_rows);
    Groups dealt(pass, plan, bundler, packing);
    std::vector<Group>& groups = dealt.groups;
    bundler.bundle(groups.data(), groups.data() + groups.size(), static_cast<int>(lot_), 0, &root_);
    if (groups.size() % lot_ != 0) ++root_.loose;
    while (groups.size() % lot_ != 0) groups.push_back(empty_group);

    Strip* strip = strips_.reserve(groups.size());
    for (const Group& group : groups) *strip++ = group.strip;
    Slice* next = free_.reserve(groups.size() / lot_ * slices());
    for (std::size_t first = 0; first < groups.size(); first += lot_) {
      Slice bits[64];
      for (std::size_t i = 0; i < block_size; ++i)
        bits[i % 64].words[i / 64] = ~dealt.placement(first, i);
      transpose(bits);
      next = std::copy_n(bits, slices(), next);
    }
  }

  int diagonals() const { return diagonals_; }
  Packing packing() const { return packing_; }

  // Its lots are the blocks, in order.
  const Bundle& root() const { return root_; }

  // Slice d marks the block's placements that leave diagonal d free. The last one marks them all.
  const Slice* free(std::size_t block) const { return free_.data() + block * slices(); }
  const Strip* strips(std::size_t block) const { return strips_.data() + block * lot_; }

 private:
  std::size_t slices() const { return diagonals_ + 1; }

  // Transposes eight 64 x 64 bit matrices at once, by swapping ever smaller squares.
  static void transpose(Slice* bits) {
    Word mask = 0x00000000ffffffff;
    for (int half = 32; half != 0; half /= 2, mask ^= mask << half) {
      for (int i = 0; i < 64; i = (i + half + 1) & ~half) {
        Slice upper = bits[i];
        Slice lower = bits[i + half];
        NQUEENS_UNROLL
        for (std::size_t w = 0; w < slice_words; ++w) {
          const Word swapped = (upper.words[w] >> half ^ lower.words[w]) & mask;
          upper.words[w] ^= swapped << half;
          lower.words[w] ^= swapped;
        }
        bits[i] = upper;
        bits[i + half] = lower;
      }
    }
  }

  int diagonals_;
  Packing packing_;
  std::size_t lot_;  // the groups in a block
  Bundle root_ = {0, {}, 0};
  Buffer<Slice> free_;
  Buffer<Strip> strips_;
};

}}  // namespace nqueens::detail
