#include "jobs.hpp"

#include <algorithm>
#include <cstdlib>

#include "nqueens/symmetry.hpp"

namespace nqueens::cli {

namespace {

// Fitted to timings for N = 18 to 22. A unit costs its tally's cells plus margins for the work
// per row and column, and a cell costs more the further one colour outnumbers the other.
std::uint64_t unit_cost(const detail::Band& band, int k) {
  const std::uint64_t lead = std::abs(2 * (2 * k - band.n % 2) - band.n);
  const std::uint64_t margin = 40;
  return (band.even_rows.sets.size() + 2) * (band.even_columns.sets.size() + margin) *
         (band.odd_columns.sets.size() + margin) * (24 + lead * lead);
}

std::vector<Job> whole_bands(int n, int k) {
  const detail::Layer layer(n, k);
  std::vector<Job> jobs;
  for (std::size_t index = 0; index < layer.bands(); ++index) {
    const detail::Band band = layer.band(index);
    jobs.push_back({k, index, 0, band.odd_rows.sets.size(), unit_cost(band, k)});
  }
  return jobs;
}

// total * numerator / denominator, where the product would not fit.
std::uint64_t fraction_of(std::uint64_t total, std::uint32_t numerator, std::uint32_t denominator) {
  return total / denominator * numerator + total % denominator * numerator / denominator;
}

}  // namespace

std::uint64_t total_cost(const std::vector<Job>& jobs) {
  std::uint64_t total = 0;
  for (const Job& job : jobs) total += job.cost();
  return total;
}

// A part takes an equal stretch of every layer: costs compare best within a layer, and a stretch
// touches few bands. Every other layer is dealt backwards, so the estimate's drift cancels.
std::vector<Job> jobs_of_part(int n, Part part) {
  std::vector<Job> jobs;
  for (int k = detail::Layer::first_k(n); k <= detail::Layer::last_k(n); ++k) {
    const std::vector<Job> bands = whole_bands(n, k);
    const std::uint32_t stretch = k % 2 == 0 ? part.index : part.count + 1 - part.index;
    const std::uint64_t from = fraction_of(total_cost(bands), stretch - 1, part.count);
    const std::uint64_t to = fraction_of(total_cost(bands), stretch, part.count);
    std::uint64_t start = 0;
    for (const Job& band : bands) {
      const auto units_before = [&](std::uint64_t border) {
        const std::uint64_t inside = std::clamp(border, start, start + band.cost()) - start;
        return static_cast<std::size_t>((inside + band.unit_cost / 2) / band.unit_cost);
      };
      const Job job{k, band.band, units_before(from), units_before(to), band.unit_cost};
      if (job.first < job.last) jobs.push_back(job);
      start += band.cost();
    }
  }
  return jobs;
}

std::vector<Job> balance(const std::vector<Job>& jobs, unsigned threads) {
  // Every piece repeats its band's set-up, so only jobs that could hold up the end are cut.
  const std::uint64_t most = total_cost(jobs) / (2 * threads - 1) + 1;
  std::vector<Job> pieces;
  for (const Job& job : jobs) {
    const std::uint64_t units = job.last - job.first;
    const std::uint64_t count = std::min(units, job.cost() / most + 1);
    const auto border = [&](std::uint64_t i) {
      return static_cast<std::size_t>(job.first + units * i / count);
    };
    for (std::uint64_t i = 0; i < count; ++i) {
      pieces.push_back({job.k, job.band, border(i), border(i + 1), job.unit_cost});
    }
  }
  std::sort(pieces.begin(), pieces.end(),
            [](const Job& a, const Job& b) { return a.cost() > b.cost(); });
  return pieces;
}

}  // namespace nqueens::cli
