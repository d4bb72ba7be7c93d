#pragma once
// The counts on several threads. The CMake target nqueens::parallel brings the flag that they need.

#include <stdexcept>

#include "parts.hpp"
#include "unique.hpp"
#include "workers.hpp"

namespace nqueens {

namespace detail {

// How to count. No result depends on it.
struct Means {
  const Pass& pass;
  unsigned threads;
  Observer& observer;
};

inline void require_size_and_threads(int n, unsigned threads) {
  require_board_size(n);
  if (threads == 0) throw std::out_of_range("a count needs at least one thread");
}

// The part's share of the solutions.
inline std::uint64_t count_part(int n, Part part, const Means& means) {
  require_size_and_threads(n, means.threads);
  std::vector<Job> jobs;
  for (const Range& range : balance(ranges_of_part(n, part), means.threads)) {
    jobs.push_back({range.time(), [&means, range](const Listener& listener) {
                      return count_range(means.pass, range, listener);
                    }});
  }
  return Workers(std::move(jobs)).sum(means.threads, means.observer);
}

// The count up to symmetry, given that of all `solutions`.
inline std::uint64_t unique_among(int n, std::uint64_t solutions, const Means& means) {
  require_size_and_threads(n, means.threads);
  const double time = power(2.2, n);  // roughly, in nanoseconds
  std::vector<Job> jobs;
  jobs.reserve(n / 2);
  for (int column = 0; column < n / 2; ++column) {
    jobs.push_back({time, [=](const Listener& listener) -> std::uint64_t {
                      const Symmetric kept = count_symmetric(n, column);
                      listener(time);
                      return kept.by_all_turns();
                    }});
  }
  return classes_of(n, solutions, Workers(std::move(jobs)).sum(means.threads, means.observer));
}

}  // namespace detail

// As count_solutions(n) and count_unique(n), on up to `threads` threads, each with its own memory.
// None outlives the call. They also throw std::out_of_range if `threads` is 0, and
// std::system_error if a thread cannot start.
inline std::uint64_t count_solutions(int n, unsigned threads) {
  detail::Observer nobody;
  return detail::count_part(n, detail::whole_count, {detail::fastest_pass(), threads, nobody});
}

inline std::uint64_t count_unique(int n, unsigned threads) {
  detail::Observer nobody;
  return detail::unique_among(n, count_solutions(n, threads),
                              {detail::fastest_pass(), threads, nobody});
}

}  // namespace nqueens
