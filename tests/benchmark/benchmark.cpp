// Chooses what to time and prints the tables.
#include <nqueens/pass/supported.hpp>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <stdexcept>
#include <string>
#include <vector>

#include "projection.hpp"
#include "support/published_counts.hpp"
#include "trial.hpp"

namespace {

const char* const usage =
    R"(usage: tests/benchmark/run [--project] [N...] [--baseline COMMIT] [--peer COMMAND]
  N                  sizes from 4 to 28 to time (default: 13 to 20)
  --project          project their times from a sample instead (default: 23 to 28)
  --baseline COMMIT  also time this commit, from 2de2c7c on
  --peer COMMAND     also time this shell command, with {} replaced by N; it must print the count)";

// The folders are those that the script `run` fills.
struct Options {
  std::string build;
  std::string baseline;
  std::vector<int> sizes;
  bool projects = false;
  std::string peer;
};

Options parse_options(const std::vector<std::string>& words) {
  Options options;
  options.build = words.at(0);
  for (auto word = words.begin() + 1; word != words.end(); ++word) {
    const int n = std::atoi(word->c_str());
    if (*word == "--peer" && word + 1 != words.end()) {
      options.peer = *++word;
    } else if (*word == "--baseline" && word + 1 != words.end()) {
      ++word;
      options.baseline = options.build + "/baseline/build";
    } else if (*word == "--project") {
      options.projects = true;
    } else if (n >= 4 && n <= 28 && *word == std::to_string(n)) {
      options.sizes.push_back(n);
    } else {
      throw std::invalid_argument(usage);
    }
  }
  if (options.sizes.empty() && options.projects) options.sizes = {23, 24, 25, 26, 27, 28};
  if (options.sizes.empty()) options.sizes = {13, 14, 15, 16, 17, 18, 19, 20};
  return options;
}

std::string answer(int n) { return std::to_string(published_counts[n]); }

Trial counter(const std::string& name, const std::string& build, const std::string& pass, int n) {
  return {
      name, {build + "/nqueens", "--threads=1", "--pass=" + pass, std::to_string(n)}, answer(n)};
}

Trial judged(const std::string& name, const std::string& program, int n) {
  return {name, {program}, answer(n), std::to_string(n)};
}

Trial peer(std::string command, int n) {
  for (std::size_t at = 0; (at = command.find("{}")) != std::string::npos;) {
    command.replace(at, 2, std::to_string(n));
  }
  return {"peer", {"/bin/sh", "-c", command}, answer(n)};
}

// Prints each trial's time, and how many times longer it takes than the first.
void compare(const std::string& title, std::vector<Trial> trials) {
  run_in_turns(trials, 9);
  std::printf("%s: %s %.4g s, %.1f MB", title.c_str(), trials[0].name.c_str(), trials[0].median(),
              trials[0].peak_megabytes);
  for (auto trial = trials.begin() + 1; trial != trials.end(); ++trial) {
    std::printf("; %s %.4g s, %.2fx", trial->name.c_str(), trial->median(),
                trial->median() / trials[0].median());
  }
  std::printf("\n");
  std::fflush(stdout);
}

void compare_counters(const Options& options, int n) {
  std::vector<Trial> trials;
  for (const nqueens::detail::Pass* pass : nqueens::detail::supported_passes()) {
    const std::string name = pass->name();
    if (name == "portable" && n > 20 && pass != &nqueens::detail::fastest_pass()) continue;
    if (!options.baseline.empty())
      trials.insert(trials.begin(), counter("baseline " + name, options.baseline, name, n));
    trials.insert(trials.begin(), counter(name, options.build, name, n));
  }
  if (n <= 16) trials.push_back(judged("plain", options.build + "/plain", n));
  if (!options.peer.empty()) trials.push_back(peer(options.peer, n));
  compare("N = " + std::to_string(n), trials);
}

void compare_submissions(const Options& options) {
  std::vector<Trial> trials = {judged("fast submission", options.build + "/Main", 14)};
  if (!options.baseline.empty())
    trials.push_back(judged("baseline", options.baseline + "/Main", 14));
  compare("N = 14 under BOJ's flags", trials);
}

// Two separate processes show what a second core is worth on this machine at this moment.
void compare_threads(const std::string& program) {
  const std::string twice = R"("$0" --threads=1 18 & "$0" --threads=1 18 && wait $!)";
  std::vector<Trial> trials = {{"one thread", {program, "--threads=1", "18"}, answer(18)},
                               {"two threads", {program, "--threads=2", "18"}, answer(18)},
                               {"two processes", {"/bin/sh", "-c", twice, program}, answer(18)}};
  run_in_turns(trials, 31);
  std::printf(
      "two threads against one, N = 18: %.2fx (two processes: %.2fx), %.1f MB against %.1f MB\n",
      trials[0].median() / trials[1].median(), 2 * trials[0].median() / trials[2].median(),
      trials[1].peak_megabytes, trials[0].peak_megabytes);
}

void compare_parts(const std::string& program) {
  std::vector<Trial> trials;
  for (int index = 1; index <= 16; ++index) {
    const std::string part = "--part=" + std::to_string(index) + "/16";
    trials.push_back({part, {program, "--threads=1", part, "18"}, ""});
  }
  run_in_turns(trials, 31);
  std::uint64_t solutions = 0;
  double total = 0;
  double slowest = 0;
  for (const Trial& trial : trials) {
    solutions += std::stoull(trial.answer);
    total += trial.median();
    slowest = std::max(slowest, trial.median());
  }
  if (solutions != published_counts[18]) throw std::runtime_error("the parts do not add up");
  std::printf("slowest of 16 parts against their mean, N = 18: %.2fx\n", slowest * 16 / total);
}

void compare_many_cases(const Options& options) {
  std::string cases = "1000000\n";
  for (int i = 0; i < 1000000; ++i) cases += "12\n";
  std::vector<Trial> trials = {{"program", {options.build + "/nqueens"}, answer(12), cases}};
  if (!options.baseline.empty())
    trials.push_back({"baseline", {options.baseline + "/nqueens"}, answer(12), cases});
  compare("1,000,000 cases of N = 12", trials);
}

void time_everything(const Options& options) {
  std::puts("Whole processes, medians; each ratio is to the first time on its line.");
  compare_submissions(options);
  for (const int n : options.sizes) compare_counters(options, n);
  compare_threads(options.build + "/nqueens");
  compare_parts(options.build + "/nqueens");
  compare_many_cases(options);
}

void project(const Options& options) {
  std::vector<Sampler> samplers;
  for (const nqueens::detail::Pass* pass : nqueens::detail::supported_passes())
    samplers.insert(samplers.begin(), {options.build + "/sampler", pass->name()});
  if (samplers.size() > 1) samplers.pop_back();  // nobody counts for hours on the portable pass
  std::optional<Sampler> baseline;
  if (!options.baseline.empty()) baseline = {options.baseline + "/sampler", samplers[0].pass};
  std::puts("Projections for one core, +- two standard errors.");
  for (const int n : options.sizes) print_projection(n, samplers, baseline);
}

}  // namespace

int main(int argc, char** argv) {
  try {
    const Options options = parse_options({argv + 1, argv + argc});
    std::fputs("Timing; this takes some minutes and wants an idle machine.\n", stderr);
    options.projects ? project(options) : time_everything(options);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
