#include "projection.hpp"

#include <nqueens/work/units.hpp>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <random>
#include <sstream>

#include "support/estimated_time.hpp"
#include "trial.hpp"

namespace {

using nqueens::detail::Range;

constexpr double draws_per_size = 30;
constexpr double seconds_per_draw = 0.5;  // quick units are drawn several at a time

// One drawn band's estimate of its whole layer's seconds, by each sampler.
using Draw = std::vector<double>;
using Layers = std::vector<std::vector<Draw>>;

class Sampling {
 public:
  Sampling(int n, std::vector<Sampler> samplers, bool takes_all_tiles)
      : samplers_(std::move(samplers)), takes_all_tiles_(takes_all_tiles), random_(n) {}

  // Draws bands at even steps of estimated time, so each in proportion to its own.
  std::vector<Draw> sample(const std::vector<Range>& layer, int draws) {
    const double total = estimated_time(layer);
    double next = total / draws * static_cast<double>(random_()) / (std::mt19937::max() + 1.0);
    std::vector<Draw> result;
    for (const Range& range : layer) {
      while (next < estimated_time(range)) {
        result.push_back(measure(range, total / estimated_time(range)));
        next += total / draws;
      }
      next -= estimated_time(range);
    }
    return result;
  }

  double peak_megabytes = 0;

 private:
  Draw measure(const Range& range, double scale) {
    const std::size_t tiles = takes_all_tiles_ ? range.tiling.tiles() : 1;
    const std::size_t tile = random_() % range.tiling.tiles();
    const double units =
        std::ceil(seconds_per_draw * 1e9 / range.tile_cost.unit / static_cast<double>(tiles));
    Trial trial = {"a sample",
                   {"", "", std::to_string(range.n), std::to_string(range.k),
                    std::to_string(range.band), takes_all_tiles_ ? "all" : std::to_string(tile)},
                   ""};
    for (int i = 0; i < units; ++i)
      trial.command.push_back(std::to_string(random_() % range.units()));

    Draw draw;
    for (const Sampler& sampler : samplers_) {
      trial.command[0] = sampler.program;
      trial.command[1] = sampler.pass;
      double solutions = 0;
      double set_up = 0;
      double rest = 0;
      std::istringstream(trial.run_once()) >> solutions >> set_up >> rest;
      if (draw.empty()) peak_megabytes = std::max(peak_megabytes, trial.peak_megabytes);
      const double seconds = set_up + rest / units * static_cast<double>(range.units());
      draw.push_back(scale * seconds * static_cast<double>(range.tiling.tiles()) /
                     static_cast<double>(tiles));
    }
    return draw;
  }

  std::vector<Sampler> samplers_;
  bool takes_all_tiles_;  // as it must beside a baseline, whose tiles may differ
  std::mt19937 random_;
};

struct Estimate {
  double value = 0;
  double margin = 0;  // two standard errors
};

template <class Value>
Estimate estimate(const Layers& layers, const Value& value_of) {
  Estimate total;
  for (const std::vector<Draw>& draws : layers) {
    const auto size = static_cast<double>(draws.size());
    double mean = 0;
    double squares = 0;
    for (const Draw& draw : draws) mean += value_of(draw) / size;
    for (const Draw& draw : draws) squares += std::pow(value_of(draw) - mean, 2);
    total = {total.value + mean,
             std::hypot(total.margin, 2 * std::sqrt(squares / size / (size - 1)))};
  }
  return total;
}

}  // namespace

void print_projection(int n, std::vector<Sampler> samplers,
                      const std::optional<Sampler>& baseline) {
  const std::vector<std::vector<Range>> work = nqueens::detail::all_work(n);
  double total = 0;
  for (const std::vector<Range>& layer : work) total += estimated_time(layer);
  const std::size_t passes = samplers.size();
  if (baseline) samplers.push_back(*baseline);
  Sampling sampling(n, samplers, baseline.has_value());
  Layers layers;
  for (const std::vector<Range>& layer : work) {
    const int draws =
        std::max(2, static_cast<int>(draws_per_size * estimated_time(layer) / total + 1));
    layers.push_back(sampling.sample(layer, draws));
  }

  std::printf("N = %d: %.0f MB", n, sampling.peak_megabytes);
  for (std::size_t i = 0; i < passes; ++i) {
    const Estimate ours = estimate(layers, [&](const Draw& draw) { return draw[i]; });
    std::printf("; %s %.0f s = %.3g core-hours +- %.0f%%", samplers[i].pass.c_str(), ours.value,
                ours.value / 3600, 100 * ours.margin / ours.value);
    if (!baseline) continue;
    const double ratio =
        estimate(layers, [](const Draw& draw) { return draw.back(); }).value / ours.value;
    const Estimate excess =
        estimate(layers, [&](const Draw& draw) { return draw.back() - ratio * draw[i]; });
    std::printf(", baseline/ours %.2fx +- %.2f", ratio, excess.margin / ours.value);
  }
  std::printf("\n");
  std::fflush(stdout);
}
