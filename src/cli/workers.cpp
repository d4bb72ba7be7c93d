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

namespace nqueens::cli {

namespace {

// Nanoseconds of work that repay a thread's start and its fresh memory.
constexpr double least_time_per_thread = 4e6;

constexpr std::chrono::milliseconds report_interval{200};

// What the threads share. They own it jointly, because they may outlive a failed count.
struct Work {
  std::vector<Job> jobs;
  double time = 0;
  std::atomic<std::size_t> next_job{0};
  std::atomic<std::uint64_t> time_done{0};
  std::atomic<std::uint64_t> sum{0};

  std::mutex mutex;  // guards the rest
  std::condition_variable thread_ended;
  std::size_t threads_ended = 0;
  std::exception_ptr failure;
};

void take_jobs(Work& work) {
  const auto listener = [&](double time) { work.time_done += static_cast<std::uint64_t>(time); };
  for (std::size_t index = 0; (index = work.next_job++) < work.jobs.size();) {
    work.sum += work.jobs[index].count(listener);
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
  const auto is_over = [&] { return work.failure || work.threads_ended == threads; };
  std::unique_lock lock(work.mutex);
  while (!work.thread_ended.wait_for(lock, report_interval, is_over)) {
    report(static_cast<double>(work.time_done) / work.time);
  }
  if (work.failure) std::rethrow_exception(work.failure);
}

void run_pool(const std::shared_ptr<Work>& work, std::size_t threads,
              const ProgressReport& report) {
  std::vector<std::thread> pool;
  pool.reserve(threads);
  try {
    while (pool.size() < threads) pool.push_back(start_thread(work));
    supervise(*work, threads, report);
  } catch (...) {
    work->next_job = work->jobs.size();
    for (std::thread& thread : pool) thread.detach();
    throw;
  }
  for (std::thread& thread : pool) thread.join();
}

}  // namespace

std::uint64_t sum_of_jobs(std::vector<Job> jobs, unsigned threads, const ProgressReport& report) {
  const auto work = std::make_shared<Work>();
  work->jobs = std::move(jobs);
  for (const Job& job : work->jobs) work->time += job.time;
  const double repaid = std::min<double>(threads, work->time / least_time_per_thread);
  const std::size_t pool_size = std::min(work->jobs.size(), static_cast<std::size_t>(repaid));
  try {
    pool_size == 0 ? take_jobs(*work) : run_pool(work, pool_size, report);
  } catch (const std::bad_alloc&) {
    if (pool_size <= 1) throw;
    throw std::runtime_error("out of memory (each thread needs its own: try fewer --threads)");
  }
  return work->sum;
}

}  // namespace nqueens::cli
