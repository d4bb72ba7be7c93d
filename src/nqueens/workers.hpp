#pragma once
// Adds up the results of jobs on several threads.

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace nqueens { namespace detail {

using Listener = std::function<void(double)>;

struct Job {
  double time;  // an estimate, in nanoseconds, of which `count` tells its listener as it goes
  std::function<std::uint64_t(const Listener&)> count;
};

// Hears how a count on threads is going, on the thread that asked for it.
class Observer {
 public:
  virtual ~Observer() = default;

  // A few times a second, with a share from 0 to 1.
  virtual void on_progress(double /*share_done*/) {}

  // At once, and before the wait for the other threads, whose units may take a minute more.
  virtual void on_failure(const std::exception_ptr& /*failure*/, std::size_t /*threads*/) noexcept {
  }
};

class Workers {
 public:
  explicit Workers(std::vector<Job> jobs) : jobs_(std::move(jobs)) {
    for (const Job& job : jobs_) time_ += job.time;
  }

  // Starts the jobs in order, on at most `threads` threads, and joins them all before it ends.
  std::uint64_t sum(unsigned threads, Observer& observer) {
    const double least_time = 4e6;  // that repays a thread's start and its fresh memory
    const double repaid = (std::min)(static_cast<double>(threads), time_ / least_time);
    const std::size_t pool_size = (std::min)(jobs_.size(), static_cast<std::size_t>(repaid));
    pool_size == 0 ? take_jobs() : run_pool(pool_size, observer);
    return sum_;
  }

 private:
  struct Stopped {};

  void take_jobs() {
    const Listener listener = [this](double time) {
      if (has_failed_) throw Stopped();
      time_done_ += static_cast<std::uint64_t>(time);
    };
    for (std::size_t index = 0; !has_failed_ && (index = next_job_++) < jobs_.size();)
      sum_ += jobs_[index].count(listener);
  }

  // Only the first failure is kept: it causes the others.
  void note_failure() {
    const std::lock_guard<std::mutex> lock(mutex_);
    if (!has_failed_.exchange(true)) failure_ = std::current_exception();
  }

  void run_thread() {
    try {
      take_jobs();
    } catch (...) {
      note_failure();
    }
    const std::lock_guard<std::mutex> lock(mutex_);
    ++threads_ended_;
    thread_ended_.notify_one();
  }

  bool waits_in_vain(std::size_t threads) {
    std::unique_lock<std::mutex> lock(mutex_);
    return !thread_ended_.wait_for(lock, std::chrono::milliseconds(200),
                                   [&] { return has_failed_ || threads_ended_ == threads; });
  }

  void run_pool(std::size_t threads, Observer& observer) {
    std::vector<std::thread> pool;
    try {
      while (pool.size() < threads) pool.emplace_back(&Workers::run_thread, this);
      while (waits_in_vain(threads)) observer.on_progress(static_cast<double>(time_done_) / time_);
    } catch (...) {
      note_failure();
    }
    if (has_failed_) observer.on_failure(failure_, threads);
    for (std::thread& thread : pool) thread.join();
    if (has_failed_) std::rethrow_exception(failure_);
  }

  std::vector<Job> jobs_;
  double time_ = 0;
  std::atomic<std::size_t> next_job_{0};
  std::atomic<std::uint64_t> time_done_{0};
  std::atomic<std::uint64_t> sum_{0};
  std::atomic<bool> has_failed_{false};

  std::mutex mutex_;  // guards the rest
  std::condition_variable thread_ended_;
  std::size_t threads_ended_ = 0;
  std::exception_ptr failure_;
};

}}  // namespace nqueens::detail
