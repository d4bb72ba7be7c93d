// The scheduler alone, on toy jobs that wait for each other to reach the state under test.
#include <nqueens/work/scheduler.hpp>

#include <functional>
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

  JobSize size() const { return {units, unit_time, unit_time}; }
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

}  // namespace

TEST_CASE("each job is set up once and each unit counted once on any number of threads") {
  const unsigned threads = GENERATE(1, 2, 7, 64);
  std::atomic<int> set_ups{0};
  std::vector<Toy> jobs;
  for (const std::size_t units : {0, 1, 2, 30, 3}) {
    jobs.push_back({units, [](std::size_t unit) { return std::uint64_t{1} << 2 * unit; },
                    [&] { return ++set_ups, nullptr; }});
  }
  CHECK(sum(jobs, threads) == 1 + 5 + 0x555555555555555 + 21);
  CHECK(set_ups == 5);
  CHECK(sum({}, threads) == 0);
}

TEST_CASE("idle threads wait for a set-up and then all join its job") {
  std::atomic<int> inside{0};
  const Toy job = {5,
                   [&](std::size_t) { return ++inside, eventually([&] { return inside == 5; }); },
                   [] { return std::this_thread::sleep_for(50ms), nullptr; }};
  CHECK(sum({job}, 5) == 5);
}

TEST_CASE("no more threads work than were allowed") {
  std::mutex mutex;
  std::vector<std::thread::id> seen;
  const auto note_thread = [&](std::size_t) {
    std::this_thread::sleep_for(2ms);
    const std::lock_guard<std::mutex> lock(mutex);
    if (std::count(seen.begin(), seen.end(), std::this_thread::get_id()) == 0)
      seen.push_back(std::this_thread::get_id());
    return 0;
  };
  sum({{50, note_thread}}, 3);
  CHECK(seen.size() <= 3);
}

TEST_CASE("no more threads start than there are units") {
  Witness witness;
  const Toy job = {2,
                   [](std::size_t) -> std::uint64_t { throw std::overflow_error("to be heard"); }};
  CHECK_THROWS_AS(Scheduler<Toy>({job}).sum(8, witness), std::overflow_error);
  CHECK(witness.threads == 2);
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
  for (const std::size_t units : {2, 3, 1})
    jobs.push_back({units, one, [&order, units] { return order.push_back(units), nullptr; }});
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
              if (unit == 1) ++held, eventually([&] { return joined != 0; });
              if (int none = 0; unit == 2) joined.compare_exchange_strong(none, name);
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
  const Toy job = {9, one, []() -> Toy::SetUp {
                     std::this_thread::sleep_for(50ms);
                     throw std::overflow_error("the cause");
                   }};
  CHECK_THROWS_AS(sum({job}, GENERATE(1, 4)), std::overflow_error);
}

TEST_CASE("a thread's failure is heard at once and stops the others before it is thrown") {
  Witness witness;
  std::atomic<int> begun{0};
  std::atomic<int> heard{0};
  const auto hear = [&] { heard += eventually([&] { return witness.threads != 0; }) ? 1 : 0; };
  const Toy busy = {99, [&](std::size_t) { return ++begun, hear(), 0; }};
  const Toy later = {98, [&](std::size_t) -> std::uint64_t {
                       ++begun, hear();
                       throw std::logic_error("a consequence");
                     }};
  const Toy failing = {97, [&](std::size_t) -> std::uint64_t {
                         eventually([&] { return begun == 2; });
                         throw std::overflow_error("the cause");
                       }};
  const Toy unstarted = {1, one, [&] { return ++begun, nullptr; }};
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
