#pragma once
// Adds up the units of some jobs on several threads. A job needs a set-up, which one thread makes
// and all may read. A thread starts a job of its own while there is one, and then joins the others.
//
// A Job offers:
//
//     JobSize size() const
//     SetUp set_up() const                              read-only once it is made
//     Own, made from a const SetUp&                     what one thread needs beside it
//     std::uint64_t count(Own&, std::size_t unit) const

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <exception>
#include <memory>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

namespace nqueens { namespace detail {

// The times are estimates, in nanoseconds. No result depends on them.
struct JobSize {
  std::size_t units;
  double set_up_time;
  double unit_time;

  double time() const { return set_up_time + static_cast<double>(units) * unit_time; }
};

// Hears how a count on threads is going, on the thread that asked for it.
class Observer {
 public:
  virtual ~Observer() = default;

  // A few times a second, with a fraction from 0 to 1.
  virtual void on_progress(double /*fraction_done*/) {}

  // At once, and before the wait for the other threads, whose units may take a minute more.
  virtual void on_failure(const std::exception_ptr& /*failure*/, std::size_t /*threads*/) noexcept {
  }
};

template <class Job, class Clock = std::chrono::steady_clock>
class Scheduler {
 public:
  explicit Scheduler(std::vector<Job> jobs) : jobs_(std::move(jobs)), states_(jobs_.size()) {
    std::sort(jobs_.begin(), jobs_.end(),
              [](const Job& a, const Job& b) { return a.size().time() > b.size().time(); });
    for (const Job& job : jobs_) {
      units_ += job.size().units;
      time_ += job.size().time();
    }
  }

  // Uses at most `threads` threads, and joins them all before it returns or throws.
  std::uint64_t sum(unsigned threads, Observer& observer) {
    const double least_time = 4e6;  // that repays a thread's start and its fresh memory
    const double repaid = (std::min)(static_cast<double>(threads), time_ / least_time);
    std::vector<std::thread> pool;
    try {
      start_threads(pool, (std::min)(units_, static_cast<std::size_t>(repaid)));
      if (pool.empty()) take_jobs();
      report_until_end(pool.size(), observer);
    } catch (...) {
      note_failure();
    }
    if (has_failed_) observer.on_failure(failure_, pool.size());
    for (std::thread& thread : pool) thread.join();
    if (has_failed_) std::rethrow_exception(failure_);
    return sum_;
  }

 private:
  using SetUp = typename Job::SetUp;

  struct JobState {
    std::atomic<std::size_t> next_unit{0};
    // Of the latest unit. Until one has ended, it may be of any length.
    std::atomic<typename Clock::rep> unit_ticks{(Clock::duration::max)().count()};
    std::weak_ptr<const SetUp> set_up;  // guarded by the mutex, and owned by the job's threads
  };

  // A thread's place in a job. With no `set_up`, there is nothing left for it to do.
  struct Seat {
    std::size_t job;
    std::shared_ptr<const SetUp> set_up;
  };

  void start_threads(std::vector<std::thread>& pool, std::size_t wanted) {
    try {
      while (pool.size() < wanted) pool.emplace_back(&Scheduler::run_thread, this);
    } catch (const std::system_error&) {
      // The machine allows no more, and fewer do the same work.
    }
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

  // A thread leaves one seat before it takes the next, so it never holds two set-ups.
  void take_jobs() {
    while (true) {
      const std::size_t job = next_job_++;
      const Seat seat = job < jobs_.size() && !has_failed_ ? start(job) : join_another();
      if (!seat.set_up) return;
      take_units(seat);
    }
  }

  Seat start(std::size_t job) {
    Seat seat = {job, std::make_shared<const SetUp>(jobs_[job].set_up())};
    const std::lock_guard<std::mutex> lock(mutex_);
    states_[job].set_up = seat.set_up;
    ++jobs_set_up_;
    job_opened_.notify_all();
    return seat;
  }

  // While no job has units left, one that is still being set up is worth waiting for.
  Seat join_another() {
    std::unique_lock<std::mutex> lock(mutex_);
    while (!has_failed_) {
      Seat seat = seat_with_longest_units();
      if (seat.set_up || jobs_set_up_ == jobs_.size()) return seat;
      job_opened_.wait(lock);
    }
    return {0, nullptr};
  }

  // Left for last, long units would keep the other threads waiting. The caller holds the mutex.
  Seat seat_with_longest_units() const {
    Seat best = {0, nullptr};
    for (std::size_t job = 0; job < jobs_.size(); ++job) {
      if (states_[job].next_unit >= jobs_[job].size().units) continue;
      if (best.set_up && states_[job].unit_ticks <= states_[best.job].unit_ticks) continue;
      const std::shared_ptr<const SetUp> set_up = states_[job].set_up.lock();
      if (set_up) best = {job, set_up};
    }
    return best;
  }

  void take_units(const Seat& seat) {
    const Job& job = jobs_[seat.job];
    const JobSize size = job.size();
    JobState& state = states_[seat.job];
    typename Job::Own own(*seat.set_up);
    while (!has_failed_) {
      const std::size_t unit = state.next_unit++;
      if (unit >= size.units) return;
      const auto start = Clock::now();
      sum_ += job.count(own, unit);
      state.unit_ticks = (Clock::now() - start).count();
      // Reported alone, a set-up would mislead an estimate of the time left.
      time_done_ += static_cast<std::uint64_t>(size.unit_time + (unit == 0 ? size.set_up_time : 0));
    }
  }

  // Keeps only the first failure, which may be the cause of the others.
  void note_failure() {
    const std::lock_guard<std::mutex> lock(mutex_);
    if (has_failed_) return;
    failure_ = std::current_exception();
    has_failed_ = true;
    job_opened_.notify_all();
  }

  // Returns when one thread has failed or all have ended.
  void report_until_end(std::size_t threads, Observer& observer) {
    const auto is_over = [&] { return has_failed_ || threads_ended_ == threads; };
    while (true) {
      std::unique_lock<std::mutex> lock(mutex_);
      thread_ended_.wait_for(lock, std::chrono::milliseconds(200), is_over);
      if (is_over()) return;
      lock.unlock();  // the observer may be slow
      observer.on_progress(static_cast<double>(time_done_) / time_);
    }
  }

  std::vector<Job> jobs_;  // the longest first
  std::vector<JobState> states_;
  std::size_t units_ = 0;
  double time_ = 0;
  std::atomic<std::size_t> next_job_{0};
  std::atomic<std::uint64_t> time_done_{0};
  std::atomic<std::uint64_t> sum_{0};
  std::atomic<bool> has_failed_{false};

  std::mutex mutex_;  // guards the rest
  std::condition_variable job_opened_;
  std::condition_variable thread_ended_;
  std::size_t jobs_set_up_ = 0;
  std::size_t threads_ended_ = 0;
  std::exception_ptr failure_;
};

}}  // namespace nqueens::detail
