#include "cli/jobs.hpp"

#include <nqueens/symmetry.hpp>

#include <algorithm>
#include <cstdint>
#include <tuple>
#include <vector>

#include "support/catch.hpp"

using namespace nqueens::cli;

namespace {

using Stretch = std::tuple<int, std::size_t, std::size_t, std::size_t>;

// The units that `jobs` cover, with touching jobs merged. An overlap stays visible.
std::vector<Stretch> coverage(const std::vector<Job>& jobs) {
  std::vector<Stretch> sorted;
  sorted.reserve(jobs.size());
  for (const Job& job : jobs) sorted.emplace_back(job.k, job.band, job.first, job.last);
  std::sort(sorted.begin(), sorted.end());
  std::vector<Stretch> merged;
  for (const auto& [k, band, first, last] : sorted) {
    if (!merged.empty() && merged.back() == Stretch{k, band, 0, first}) {
      std::get<3>(merged.back()) = last;
    } else {
      merged.emplace_back(k, band, first, last);
    }
  }
  return merged;
}

std::vector<Stretch> every_unit(int n) {
  using nqueens::detail::Layer;
  std::vector<Stretch> units;
  for (int k = Layer::first_k(n); k <= Layer::last_k(n); ++k) {
    const Layer layer(n, k);
    for (std::size_t band = 0; band < layer.bands(); ++band) {
      units.emplace_back(k, band, 0, layer.band(band).odd_rows.sets.size());
    }
  }
  return units;
}

}  // namespace

TEST_CASE("the parts cover every unit once") {
  const auto [n, parts] = GENERATE(
      table<int, std::uint32_t>({{1, 3}, {13, 5000}, {18, 16}, {24, 1000}, {27, 5}, {28, 3}}));
  std::vector<Job> jobs;
  for (std::uint32_t index = 1; index <= parts; ++index) {
    for (const Job& job : balance(jobs_of_part(n, {index, parts}), 1 + index % 7))
      jobs.push_back(job);
  }
  CHECK(coverage(jobs) == every_unit(n));
}

TEST_CASE("the parts have even costs") {
  const auto [n, parts] = GENERATE(table<int, std::uint32_t>({{18, 16}, {24, 1000}, {28, 10000}}));
  const std::uint64_t mean = total_cost(jobs_of_part(n, {})) / parts;
  for (const std::uint32_t index : {1U, parts / 2, parts}) {
    CAPTURE(n, index);
    const std::uint64_t cost = total_cost(jobs_of_part(n, {index, parts}));
    CHECK(cost > mean / 10 * 8);
    CHECK(cost < mean / 10 * 12);
  }
}

TEST_CASE("the last part reaches the last unit where cost times index passes 64 bits") {
  const std::size_t last_band = nqueens::detail::Layer(28, 8).bands() - 1;
  const std::vector<Job> jobs = jobs_of_part(28, {1'000'000, 1'000'000});
  CHECK(std::any_of(jobs.begin(), jobs.end(),
                    [&](const Job& job) { return job.k == 8 && job.band == last_band; }));
}

TEST_CASE("no job outweighs a thread's share") {
  const unsigned threads = GENERATE(2, 16, 64);
  const std::vector<Job> jobs = balance(jobs_of_part(20, {}), threads);
  CHECK(jobs.front().cost() < total_cost(jobs) / threads);
  CHECK(jobs.front().cost() > jobs.back().cost());
}
