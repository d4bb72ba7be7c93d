#include "progress.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>

#include "streams.hpp"

namespace nqueens::cli {

namespace {

template <class... Values>
std::string format(const char* pattern, Values... values) {
  char text[128];
  std::snprintf(text, sizeof text, pattern, values...);
  return text;
}

std::string describe_time(double seconds) {
  const long long whole = std::llround(seconds);
  if (whole < 3600) return format("%lld:%02lld", whole / 60, whole % 60);
  if (whole < 86400) return format("%lld:%02lld:%02lld", whole / 3600, whole / 60 % 60, whole % 60);
  return format("%.1f days", seconds / 86400);
}

}  // namespace

std::string describe_progress(int n, double share_done, double seconds_elapsed) {
  const std::string left =
      share_done > 0 ? describe_time(seconds_elapsed / share_done - seconds_elapsed) : "?";
  return format("N = %d: %.2f%% done, %s elapsed, %s left", n, 100 * share_done,
                describe_time(seconds_elapsed).c_str(), left.c_str());
}

ProgressLine::~ProgressLine() {
  if (width_ > 0) std::fprintf(stderr, "\r%*s\r", width_, "");
}

void ProgressLine::update(double share_done) {
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start_;
  if (elapsed.count() < 1 || !is_terminal(Stream::errors)) return;
  const std::string text = describe_progress(n_, share_done, elapsed.count());
  width_ = std::max(width_, static_cast<int>(text.size()));
  std::fprintf(stderr, "\r%-*s", width_, text.c_str());
}

}  // namespace nqueens::cli
