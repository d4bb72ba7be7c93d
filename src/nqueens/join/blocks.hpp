#pragma once
// Packs placements into blocks of 512, stored sideways: one slice per diagonal.

#include "strips.hpp"

namespace nqueens { namespace detail {

class Blocks {
 public:
  // The blocks are to meet probes on some of `probe_rows`. The placements are listed, bundled and
  // turned sideways all in one buffer: the more of them fit in memory, the more is skipped.
  NQUEENS_OUTLINE Blocks(const Pass& pass, const StripPlan& plan, int diagonals,
                         const Rows& probe_rows, Packing packing)
      : diagonals_(diagonals), packing_(packing), lot_(block_size / members_per_group(packing)) {
    require(diagonals <= max_diagonals, "too many diagonals");
    const Bundler bundler(probe_rows);
    const std::size_t groups = list_groups(pass, plan, bundler);
    if (packing == Packing::groups) {
      bundler.bundle(Groups<group_size>{members(), strips_.data()}, 0, groups, lot_, 0, &root_);
    } else {
      bundler.bundle(Groups<1>{members(), strips_.data()}, 0, groups, lot_, 0, &root_);
    }
    if (groups % lot_ != 0) ++root_.loose;

    for (std::size_t block = 0; block * lot_ < groups; ++block) {
      Slice bits[64];
      for (std::size_t i = 0; i < block_size; ++i)
        bits[i % 64].words[i / 64] = ~members()[block * block_size + i];
      transpose(bits);
      std::copy_n(bits, slices(), free_.data() + block * slices());
    }
  }

  int diagonals() const { return diagonals_; }
  Packing packing() const { return packing_; }

  // Its lots are the blocks, in order.
  const Bundle& root() const { return root_; }

  // Slice d marks the block's placements that leave diagonal d free. The last one marks them all.
  const Slice* free(std::size_t block) const { return free_.data() + block * slices(); }
  const Strip* strips(std::size_t block) const { return strips_.data() + block * lot_; }

  // A block that meets few probes would wait longer for memory than it works.
  void fetch_ahead(std::size_t block) const {
    for (std::size_t d = 0; d < slices(); ++d) prefetch(free(block) + d);
  }

 private:
  // So few meet too few probes to repay bundling within their strips.
  static constexpr std::size_t few_placements = 16 * block_size;

  std::size_t slices() const { return diagonals_ + 1; }
  Diagonals* members() const { return reinterpret_cast<Diagonals*>(free_.data()); }

  // Fills members() and strips_ up to whole blocks, and returns the number of groups. It counts the
  // placements first, because a buffer that grew would take three times the memory.
  NQUEENS_COLD std::size_t list_groups(const Pass& pass, const StripPlan& plan,
                                       const Bundler& bundler) {
    std::vector<std::size_t> places(plan.row_sets.size() * plan.ranks());  // one for each strip
    require(places.size() <= max_strips, "too many strips");
    Lister lister(pass, plan.column_sets);
    list_by_strip(lister, plan, places.data(), nullptr);
    const std::size_t groups = turn_sizes_into_starts(places);

    const std::size_t blocks = (groups + lot_ - 1) / lot_;
    free_.reserve((blocks + 1) * 64);  // one more to fetch ahead
    strips_.reserve(blocks * lot_);
    list_by_strip(lister, plan, places.data(), members());
    form_groups(places, groups, bundler);
    pad_last_block(groups, blocks);
    return groups;
  }

  // Each strip starts a new group. Returns the number of groups.
  std::size_t turn_sizes_into_starts(std::vector<std::size_t>& places) const {
    const std::size_t size = members_per_group(packing_);
    std::size_t groups = 0;
    for (std::size_t& place : places) {
      const std::size_t placements = place;
      place = groups * size;
      groups += (placements + size - 1) / size;
    }
    return groups;
  }

  // Fills each strip's last group up, puts like placements into one group, and notes its strip.
  void form_groups(const std::vector<std::size_t>& ends, std::size_t groups,
                   const Bundler& bundler) {
    const std::size_t size = members_per_group(packing_);
    std::size_t first = 0;
    for (std::size_t strip = 0; strip < ends.size(); ++strip) {
      std::size_t last = ends[strip];
      while (last % size != 0) members()[last++] = no_placement;
      if (size > 1 && groups * size > few_placements)
        bundler.bundle(Groups<1>{members(), nullptr}, first, last, size, 0, nullptr);
      std::fill(strips_.data() + first / size, strips_.data() + last / size,
                static_cast<Strip>(strip));
      first = last;
    }
  }

  void pad_last_block(std::size_t groups, std::size_t blocks) {
    const std::size_t size = members_per_group(packing_);
    std::fill(members() + groups * size, members() + blocks * block_size, no_placement);
    std::fill(strips_.data() + groups, strips_.data() + blocks * lot_, Strip{0});
  }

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
