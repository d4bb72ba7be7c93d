#include "counts.hpp"

#include "symmetric.hpp"

namespace nqueens::cli {

namespace {

std::vector<Job> jobs_of_part(int n, Part part, const Means& means) {
  std::vector<Job> jobs;
  for (const detail::Range& range : balance(ranges_of_part(n, part), means.threads)) {
    jobs.push_back({range.time(), [&pass = means.pass, range](const Listener& listener) {
                      return detail::count_range(pass, range, listener);
                    }});
  }
  return jobs;
}

}  // namespace

std::uint64_t count_part(int n, Part part, const Means& means) {
  return sum_of_jobs(jobs_of_part(n, part, means), means.threads, means.report);
}

// By Burnside's lemma, this is the mean number of solutions that each of the eight symmetries
// keeps. Two of them are quarter turns, and the four mirrors keep none unless n is 1.
std::uint64_t count_unique(int n, const Means& means) {
  if (n == 1) return 1;
  std::vector<Job> jobs = jobs_of_part(n, {}, means);
  for (int column = 0; column < n / 2; ++column) {
    jobs.push_back({0, [n, column](const Listener&) {
                      const Symmetric kept = count_symmetric(n, column);
                      return kept.half_turn + 2 * kept.quarter_turn;
                    }});
  }
  return sum_of_jobs(jobs, means.threads, means.report) / 8;
}

}  // namespace nqueens::cli
