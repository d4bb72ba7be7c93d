// Chooses what to time and prints the tables.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <stdexcept>
#include <string>
#include <vector>

#include "support/passes.hpp"
#include "support/published_counts.hpp"
#include "trial.hpp"

namespace {

const char* const usage = R"(usage: tests/benchmark/run [N...] [--peer COMMAND]
  N               sizes from 4 to 28 to time (default: 13 to 20)
  --peer COMMAND  also time this shell command, with {} replaced by N; it must print the count)";

struct Options {
  std::vector<int> sizes;
  std::string peer;
};

Options parse_options(const std::vector<std::string>& words) {
  Options options;
  for (auto word = words.begin(); word != words.end(); ++word) {
    if (*word == "--peer" && word + 1 != words.end()) {
      options.peer = *++word;
      continue;
    }
    const int n = std::atoi(word->c_str());
    if (n < 4 || n > 28 || *word != std::to_string(n)) throw std::invalid_argument(usage);
    options.sizes.push_back(n);
  }
  if (options.sizes.empty()) options.sizes = {13, 14, 15, 16, 17, 18, 19, 20};
  return options;
}

std::string answer(int n) { return std::to_string(published_counts[n]); }

std::string label(const std::string& counter, int n) {
  return counter + " at N = " + std::to_string(n);
}

Trial forced(const std::string& counter, int n) {
  return {label(counter, n), {FORCED_COUNTER, counter, std::to_string(n)}, answer(n)};
}

Trial peer(std::string command, int n) {
  for (std::size_t at = 0; (at = command.find("{}")) != std::string::npos;) {
    command.replace(at, 2, std::to_string(n));
  }
  return {label("peer", n), {"/bin/sh", "-c", command}, answer(n)};
}

std::string in_units(double seconds, double unit) {
  char text[32];
  if (seconds < unit / 10)
    std::snprintf(text, sizeof text, "U/%.0f", unit / seconds);
  else
    std::snprintf(text, sizeof text, "%.2f U", seconds / unit);
  return text;
}

const Trial* find(const std::vector<Trial>& trials, const std::string& name) {
  const auto found = std::find_if(trials.begin(), trials.end(),
                                  [&](const Trial& trial) { return trial.name == name; });
  return found == trials.end() ? nullptr : &*found;
}

void print_counters(const Options& options, const std::vector<Trial>& trials, double unit) {
  const std::string fastest = nqueens::detail::fastest_pass().name();
  std::vector<std::string> counters = {"plain", "portable", "AVX2"};
  if (!options.peer.empty()) counters.emplace_back("peer");
  std::printf(" N");
  for (const std::string& counter : counters) std::printf(" %20s", counter.c_str());
  std::printf("  peak MB%s\n", options.peer.empty() ? "" : "  peer/ours");

  double log_sum = 0;
  for (const int n : options.sizes) {
    std::printf("%2d", n);
    for (const std::string& counter : counters) {
      const Trial* trial = find(trials, label(counter, n));
      if (trial == nullptr)
        std::printf(" %20s", "-");
      else
        std::printf(" %9.4f s %8s", trial->median(), in_units(trial->median(), unit).c_str());
    }
    const Trial* ours = find(trials, label(fastest, n));
    std::printf(" %8.1f", ours->peak_megabytes);
    if (const Trial* theirs = find(trials, label("peer", n))) {
      std::printf(" %9.1fx", theirs->median() / ours->median());
      log_sum += std::log(theirs->median() / ours->median());
    }
    std::printf("\n");
  }
  if (options.peer.empty()) return;
  std::printf("peer/ours, geometric mean: %.1fx\n",
              std::exp(log_sum / static_cast<double>(options.sizes.size())));
}

void compare_counters(const Options& options) {
  std::vector<Trial> trials = {forced("plain", 16)};
#ifdef SUBMISSION
  trials.push_back({"submission", {SUBMISSION}, answer(14), "14\n"});
#endif
  for (const int n : options.sizes) {
    if (n < 16) trials.push_back(forced("plain", n));
    for (const nqueens::detail::Pass& pass : available_passes())
      trials.push_back(forced(pass.name(), n));
    if (!options.peer.empty()) trials.push_back(peer(options.peer, n));
  }
  run_in_turns(trials, 5);

  const double unit = trials[0].median();
  std::printf("One thread, whole process, medians. U = %.2f s, the plain counter at N = 16.\n",
              unit);
  print_counters(options, trials, unit);
  if (const Trial* trial = find(trials, "submission")) {
    std::printf("submission under BOJ's flags, N = 14: %.4f s, %s, %.1f MB\n", trial->median(),
                in_units(trial->median(), unit).c_str(), trial->peak_megabytes);
  }
}

// Two separate processes show what a second core is worth on this machine at this moment.
void compare_threads() {
  const std::string twice = R"("$0" --threads=1 18 & "$0" --threads=1 18 && wait $!)";
  std::vector<Trial> trials = {{"one thread", {PROGRAM, "--threads=1", "18"}, answer(18)},
                               {"two threads", {PROGRAM, "--threads=2", "18"}, answer(18)},
                               {"two processes", {"/bin/sh", "-c", twice, PROGRAM}, answer(18)}};
  run_in_turns(trials, 50);
  std::printf(
      "two threads against one, N = 18: %.2fx (two processes: %.2fx), %.1f MB against %.1f MB\n",
      trials[0].median() / trials[1].median(), 2 * trials[0].median() / trials[2].median(),
      trials[1].peak_megabytes, trials[0].peak_megabytes);
}

void compare_parts() {
  std::vector<Trial> trials;
  for (int index = 1; index <= 16; ++index) {
    const std::string part = "--part=" + std::to_string(index) + "/16";
    trials.push_back({part, {PROGRAM, "--threads=1", part, "18"}, ""});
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

void time_many_cases() {
  std::string cases = "1000000\n";
  for (int i = 0; i < 1000000; ++i) cases += "12\n";
  std::vector<Trial> trials = {{"1,000,000 cases of N = 12", {PROGRAM}, answer(12), cases}};
  run_in_turns(trials, 5);
  std::printf("%s: %.3f s\n", trials[0].name.c_str(), trials[0].median());
}

}  // namespace

int main(int argc, char** argv) {
  try {
    const Options options = parse_options({argv + 1, argv + argc});
    std::fputs("Timing; this takes some minutes and wants an idle machine.\n", stderr);
    compare_counters(options);
    compare_threads();
    compare_parts();
    time_many_cases();
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
