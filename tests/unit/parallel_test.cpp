#include <nqueens/parallel.hpp>

#include <atomic>
#include <chrono>
#include <cstdint>
#include <stdexcept>
#include <thread>

#include "support/catch.hpp"
#include "support/published_counts.hpp"

using namespace nqueens::detail;

TEST_CASE("the counts do not depend on the number of threads") {
  const int n = GENERATE(1, 2, 8, 15, 17);
  const unsigned threads = GENERATE(1, 2, 3, 40);
  CHECK(nqueens::count_solutions(n, threads) == published_counts[n]);
  CHECK(nqueens::count_unique(n, threads) == published_symmetric[n].unique);
}

TEST_CASE("the counts refuse a bad size and zero threads") {
  const auto example = GENERATE(table<int, unsigned>({{0, 1}, {-1, 2}, {29, 2}, {8, 0}, {28, 0}}));
  const int n = std::get<0>(example);
  const unsigned threads = std::get<1>(example);
  CHECK_THROWS_AS(nqueens::count_solutions(n, threads), std::out_of_range);
  CHECK_THROWS_AS(nqueens::count_unique(n, threads), std::out_of_range);
}

TEST_CASE("the parts add up to the count on any number of threads") {
  const auto [n, parts] =
      GENERATE(table<int, std::uint32_t>({{1, 2}, {3, 4}, {8, 1000}, {13, 7}, {15, 16}, {16, 5}}));
  Observer nobody;
  std::uint64_t total = 0;
  for (std::uint32_t index = 1; index <= parts; ++index) {
    total += count_part(n, {index, parts}, {fastest_pass(), 1 + index % 4, nobody});
  }
  CHECK(total == published_counts[n]);
}

TEST_CASE("a part's share may pass 32 bits") {
  CHECK(nqueens::count_solutions(19, 2) == published_counts[19]);
}

TEST_CASE("a thread's exception stops the others and is thrown once all have ended") {
  std::atomic<int> running{0};
  const Job endless = {1e9, [&](const Listener& listener) -> std::uint64_t {
                         ++running;
                         try {
                           for (;;) listener(0);
                         } catch (...) {
                           std::this_thread::sleep_for(std::chrono::milliseconds(100));
                           --running;
                           throw;
                         }
                       }};
  const Job failing = {1e9, [&](const Listener&) -> std::uint64_t {
                         while (running < 2) std::this_thread::yield();
                         throw std::overflow_error("the cause");
                       }};
  Observer nobody;
  CHECK_THROWS_AS(Workers({endless, failing, endless, endless}).sum(3, nobody),
                  std::overflow_error);
  CHECK(running == 0);
}

TEST_CASE("a thread's failure is reported while the others are still busy") {
  struct Witness : Observer {
    std::atomic<bool> has_heard{false};
    void on_failure(const std::exception_ptr& /*failure*/,
                    std::size_t /*threads*/) noexcept override {
      has_heard = true;
    }
  } witness;
  std::atomic<bool> has_begun{false};
  const Job busy = {1e9, [&](const Listener&) -> std::uint64_t {
                      has_begun = true;
                      while (!witness.has_heard) std::this_thread::yield();
                      return 0;
                    }};
  const Job failing = {1e9, [&](const Listener&) -> std::uint64_t {
                         while (!has_begun) std::this_thread::yield();
                         throw std::bad_alloc();
                       }};
  CHECK_THROWS_AS(Workers({busy, failing}).sum(2, witness), std::bad_alloc);
}
