#include "counts.hpp"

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

}  // namespace nqueens::cli
