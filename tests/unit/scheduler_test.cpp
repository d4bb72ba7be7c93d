// The scheduler alone, on toy jobs that wait for each other to reach the state under test.
#include <nqueens/work/scheduler.hpp>

#include <functional>
#include <set>
#include <stdexcept>

#include "support/catch.hpp"

using namespace nqueens::detail;
using namespace std::chrono_literals;

namespace {

constexpr double long_enough = 1e9;  // to repay any thread

// Gives up after some seconds, so that a fault fails its test and does not hang it.
bool eventually(const std::function<bool()>& holds) {
  const auto deadline = std::chrono::steady_clock::now() + 20s;
  while (!holds() && std::chrono::steady_clock::now() < deadline) std::this_thread::sleep_for(1ms);
  return holds();
}

struct Toy {
  using SetUp = std::shared_ptr<void>;
  struct Own {
    explicit Own(const SetUp& /*set_up*/) {}
    std::thread::id maker = std::this_thread::get_id();
  };

  std::size_t units;
  std::function<std::uint64_t(std::size_t)> count_unit;
  std::function<SetUp()> set_up = [] { return nullptr; };
  double unit_time = long_enough;
  std::function<void()> on_size = [] {};

  JobSize size() const {
    on_size();
    return {units, unit_time, unit_time};
  }
  std::uint64_t count(const Own& own, std::size_t unit) const {
    if (own.maker != std::this_thread::get_id()) throw std::logic_error("another thread's own");
    return count_unit(unit);
  }
};

struct Witness : Observer {
  std::atomic<std::size_t> threads{0};  // once it has heard of a failure

  void on_failure(const std::exception_ptr& /*failure*/, std::size_t started) noexcept override {
    threads = started;
  }
};

std::uint64_t sum(const std::vector<Toy>& jobs, unsigned threads) {
  Observer nobody;
  return Scheduler<Toy>(jobs).sum(threads, nobody);
}

// Each thread has a time of its own, which moves only when the thread says so.
struct ToyClock {
  using duration = std::chrono::milliseconds;
  using rep = duration::rep;

  static inline thread_local duration time{0};
  static duration now() { return time; }
};

std::uint64_t one(std::size_t /*unit*/) { return 1; }

// The job's set-up begins only when `waiters` other threads wait for it. A thread asks for the
// job's size just before it waits, and holds the scheduler's mutex until then.
Toy with_waiters(Toy job, unsigned waiters) {
  const auto asked = std::make_shared<std::atomic<unsigned>>(0);
  job.on_size = [asked, caller = std::this_thread::get_id()] {
    if (std::this_thread::get_id() != caller) ++*asked;
  };
  job.set_up = [asked, waiters, set_up = job.set_up] {
    if (!eventually([&] { return *asked >= waiters; })) throw std::logic_error("too few waiters");
    return set_up();
  };
  return job;
}

std::function<Toy::SetUp()> set_up_that_adds_to(std::atomic<int>& counter) {
  return [&counter] {
    ++counter;
    return nullptr;
  };
}

}  // namespace

TEST_CASE("each job is set up once and each unit counted once on any number of threads") {
  const unsigned threads = GENERATE(1, 2, 7, 64);
  std::atomic<int> set_ups{0};
  const auto power_of_four = [](std::size_t unit) { return std::uint64_t{1} << 2 * unit; };
  std::vector<Toy> jobs;
  for (const std::size_t units : {0, 1, 2, 30, 3})
    jobs.push_back({units, power_of_four, set_up_that_adds_to(set_ups)});
  CHECK(sum(jobs, threads) == 1 + 5 + 0x555555555555555 + 21);
  CHECK(set_ups == 5);
  CHECK(sum({}, threads) == 0);
}

TEST_CASE("idle threads wait for a set-up and then all join its job") {
  std::atomic<int> inside{0};
  const auto meet_the_others = [&](std::size_t) {
    ++inside;
    return eventually([&] { return inside == 5; });
  };
  CHECK(sum({with_waiters({5, meet_the_others}, 4)}, 5) == 5);
}

// Each thread is held in its unit until the first report, so the last unit is free for one more.
TEST_CASE("no more threads work than were allowed") {
  struct : Observer {
    std::atomic<bool> has_reported{false};
    void on_progress(double /*fraction_done*/) override { has_reported = true; }
  } witness;
  std::mutex mutex;
  std::set<std::thread::id> seen;
  const auto note_thread = [&](std::size_t) {
    const bool is_released = eventually([&] { return witness.has_reported.load(); });
    const std::lock_guard<std::mutex> lock(mutex);
    seen.insert(std::this_thread::get_id());
    return is_released;
  };
  const Toy job = {4, note_thread};
  CHECK(Scheduler<Toy>({job}).sum(3, witness) == 4);
  CHECK(seen.size() <= 3);
}

// Only a failure tells the observer how many threads were started.
TEST_CASE("no more threads start than were allowed or than there are units") {
  const auto threads_started = [](std::size_t units, unsigned allowed) {
    const auto fail = [](std::size_t) -> std::uint64_t {
      throw std::overflow_error("to be heard");
    };
    const Toy job = {units, fail};
    Witness witness;
    CHECK_THROWS_AS(Scheduler<Toy>({job}).sum(allowed, witness), std::overflow_error);
    return witness.threads.load();
  };
  CHECK(threads_started(50, 3) == 3);
  CHECK(threads_started(2, 8) == 2);
}

TEST_CASE("work that would not repay a thread stays on the caller's") {
  const auto is_elsewhere = [caller = std::this_thread::get_id()](std::size_t) {
    return std::this_thread::get_id() != caller;
  };
  Toy job = {3, is_elsewhere};
  job.unit_time = 1e6;
  CHECK(sum({job}, 8) == 3);
  job.unit_time -= 1;
  CHECK(sum({job}, 8) == 0);
}

TEST_CASE("a thread starts the longest job first") {
  std::vector<std::size_t> order;
  std::vector<Toy> jobs;
  for (const std::size_t units : {2, 3, 1}) {
    const auto note_start = [&order, units] {
      order.push_back(units);
      return nullptr;
    };
    jobs.push_back({units, one, note_start});
  }
  sum(jobs, 1);
  CHECK(order == std::vector<std::size_t>{3, 2, 1});
}

// Each of two threads is held in the second unit of its job. The third then has the choice.
TEST_CASE("a thread joins the job whose units have proved the longest") {
  const std::size_t slow_units = GENERATE(3, 5);  // shorter or longer than the other, by estimate
  std::atomic<int> held{0};
  std::atomic<int> joined{0};
  const auto job = [&](int name, std::size_t units, std::chrono::milliseconds first) -> Toy {
    return {units, [&, name, first](std::size_t unit) {
              if (unit == 0) ToyClock::time += first;
              if (unit == 1) {
                ++held;
                eventually([&] { return joined != 0; });
              }
              int none = 0;
              if (unit == 2) joined.compare_exchange_strong(none, name);
              return 0;
            }};
  };
  const Toy chooser = {1, [&](std::size_t) { return eventually([&] { return held == 2; }); }};
  Observer nobody;
  Scheduler<Toy, ToyClock>({job(1, 4, 1ms), job(2, slow_units, 2ms), chooser}).sum(3, nobody);
  CHECK(joined == 2);
}

TEST_CASE("a set-up is freed when its last thread leaves and no thread holds two") {
  const unsigned threads = GENERATE(1, 3);
  std::atomic<unsigned> alive{0};
  const auto set_up = [&] {
    if (++alive > threads) throw std::logic_error("more set-ups than threads");
    return Toy::SetUp(nullptr, [&](void*) { --alive; });
  };
  std::vector<Toy> jobs(20, {9, one, set_up});
  jobs.push_back({1, [&](std::size_t) { return eventually([&] { return alive == 1; }); }, set_up});
  CHECK(sum(jobs, threads) == 20 * 9 + 1);
  CHECK(alive == 0);
}

TEST_CASE("a failed set-up wakes the threads that wait for it") {
  const unsigned threads = GENERATE(1, 4);
  const Toy job = {9, one, []() -> Toy::SetUp { throw std::overflow_error("the cause"); }};
  CHECK_THROWS_AS(sum({with_waiters(job, threads - 1)}, threads), std::overflow_error);
}

TEST_CASE("a thread's failure is heard at once and stops the others before it is thrown") {
  Witness witness;
  std::atomic<int> begun{0};
  std::atomic<int> heard{0};
  const auto wait_to_hear = [&](std::size_t /*unit*/) {
    ++begun;
    if (eventually([&] { return witness.threads != 0; })) ++heard;
    return 0;
  };
  const Toy busy = {99, wait_to_hear};
  const Toy later = {98, [&](std::size_t unit) -> std::uint64_t {
                       wait_to_hear(unit);
                       throw std::logic_error("a consequence");
                     }};
  const Toy failing = {97, [&](std::size_t) -> std::uint64_t {
                         eventually([&] { return begun == 2; });
                         throw std::overflow_error("the cause");
                       }};
  const Toy unstarted = {1, one, set_up_that_adds_to(begun)};
  CHECK_THROWS_AS(Scheduler<Toy>({busy, later, failing, unstarted}).sum(3, witness),
                  std::overflow_error);
  CHECK(witness.threads == 3);
  CHECK(heard == 2);
  CHECK(begun == 2);
}

// The set-up counts as much as a unit, and is reported with the first.
TEST_CASE("progress adds up the work of all threads and never goes backwards") {
  struct : Observer {
    std::atomic<double> fraction{0};
    void on_progress(double fraction_done) override {
      CHECK(fraction_done >= fraction);
      fraction = fraction_done;
    }
  } witness;
  std::atomic<int> waiting{0};
  std::atomic<bool> is_reached{false};
  const Toy job = {3, [&](std::size_t unit) {
                     if (unit < 2) return true;
                     if (++waiting == 2)
                       is_reached = eventually([&] { return witness.fraction == 0.75; });
                     return eventually([&] { return is_reached.load(); });
                   }};
  CHECK(Scheduler<Toy>({job, job}).sum(2, witness) == 6);
}
