#include "workers.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <memory>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

#include "nqueens/count.hpp"

namespace nqueens::cli {

namespace {

// Smaller boards take a few milliseconds.
constexpr int smallest_threaded_size = 15;

constexpr std::chrono::milliseconds report_interval{200};

// What the threads share. They own it jointly, because they may outlive a failed count.
struct Work {
  int n = 0;
  std::vector<Job> jobs;
  std::atomic<std::size_t> next_job{0};
  std::atomic<std::uint64_t> cost_done{0};
  std::atomic<std::uint64_t> solutions{0};

  std::mutex mutex;  // guards the rest
  std::condition_variable thread_ended;
  std::size_t threads_ended = 0;
  std::exception_ptr failure;
};

void take_jobs(Work& work) {
  for (std::size_t index = 0; (index = work.next_job++) < work.jobs.size();) {
    const Job& job = work.jobs[index];
    detail::BandCounter counter(detail::fastest_pass(),
                                detail::Layer(work.n, job.k).band(job.band));
    for (std::size_t unit = job.first; unit < job.last; ++unit) {
      work.solutions += counter.count(unit);
      work.cost_done += job.unit_cost;
    }
  }
}

void run_thread(const std::shared_ptr<Work>& work) {
  std::exception_ptr failure;
  try {
    take_jobs(*work);
  } catch (...) {
    failure = std::current_exception();
  }
  const std::lock_guard lock(work->mutex);
  if (failure) work->failure = std::move(failure);
  ++work->threads_ended;
  work->thread_ended.notify_one();
}

std::thread start_thread(const std::shared_ptr<Work>& work) {
  try {
    return std::thread(run_thread, work);
  } catch (const std::system_error& error) {
    throw std::system_error(error.code(), "cannot start a thread (try fewer --threads)");
  }
}

void supervise(Work& work, std::size_t threads, const ProgressReport& report) {
  const auto cost = static_cast<double>(total_cost(work.jobs));
  const auto is_over = [&] { return work.failure || work.threads_ended == threads; };
  std::unique_lock lock(work.mutex);
  while (!work.thread_ended.wait_for(lock, report_interval, is_over)) {
    report(static_cast<double>(work.cost_done) / cost);
  }
  if (work.failure) std::rethrow_exception(work.failure);
}

}  // namespace

std::uint64_t count_part(int n, Part part, unsigned threads, const ProgressReport& report) {
  const auto work = std::make_shared<Work>();
  work->n = n;
  work->jobs = jobs_of_part(n, part);
  if (n < smallest_threaded_size) {
    take_jobs(*work);
    return work->solutions;
  }

  work->jobs = balance(work->jobs, threads);
  std::vector<std::thread> pool;
  const std::size_t pool_size = std::min<std::size_t>(threads, work->jobs.size());
  pool.reserve(pool_size);
  try {
    while (pool.size() < pool_size) pool.push_back(start_thread(work));
    supervise(*work, pool_size, report);
  } catch (...) {
    work->next_job = work->jobs.size();
    for (std::thread& thread : pool) thread.detach();
    throw;
  }
  for (std::thread& thread : pool) thread.join();
  return work->solutions;
}

}  // namespace nqueens::cli
