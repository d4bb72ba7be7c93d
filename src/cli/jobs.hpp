// Cuts a count into jobs. The unit of work is one odd-row set of one band.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace nqueens::cli {

// Share `index` of `count`, from 1.
struct Part {
  std::uint32_t index = 1;
  std::uint32_t count = 1;
};

// Units [first, last) of one band, which share the band's set-up.
struct Job {
  int k;
  std::size_t band;
  std::size_t first;
  std::size_t last;
  std::uint64_t unit_cost;  // an estimate, comparable within one board size

  std::uint64_t cost() const { return (last - first) * unit_cost; }
};

std::uint64_t total_cost(const std::vector<Job>& jobs);

// The jobs of one part. Only integers decide, so every machine draws the same borders.
std::vector<Job> jobs_of_part(int n, Part part);

// The same units, dearest job first and cut finely enough for `threads` to finish together.
std::vector<Job> balance(const std::vector<Job>& jobs, unsigned threads);

}  // namespace nqueens::cli
