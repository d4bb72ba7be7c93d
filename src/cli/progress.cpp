#include "progress.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>

#include "system.hpp"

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

std::string describe_progress(int n, Progress progress, std::size_t width) {
  const auto [fraction_done, seconds_at_last_step, seconds_elapsed, fraction_at_start] = progress;
  const bool has_pace = fraction_done > fraction_at_start;
  const double seconds = has_pace ? seconds_at_last_step / (fraction_done - fraction_at_start) : 0;
  // Enough decimals for the last one to stand for at most two seconds.
  const int decimals = static_cast<int>(std::ceil(std::log10(std::max(100.0, seconds / 100 / 2))));
  const std::string board = format("N = %d: ", n);
  const std::string done = format("%.*f%% done, ", decimals, 100 * fraction_done);
  const std::string elapsed = describe_time(seconds_elapsed) + " elapsed, ";
  const std::string left =
      (has_pace ? describe_time(seconds * (1 - fraction_done)) : "?") + " left";
  std::string text = board + done + elapsed + left;
  if (text.size() > width) text = board + done + left;
  if (text.size() > width) text = done + left;
  return text.size() > width ? left.substr(0, width) : text;
}

ProgressLine::ProgressLine(int n, std::size_t parts_done, std::size_t parts)
    : n_(n), parts_done_(static_cast<double>(parts_done)), parts_(static_cast<double>(parts)) {
  progress_.fraction_at_start = progress_.fraction_done = parts_done_ / parts_;
}

void ProgressLine::set_parts_done(std::size_t parts_done) {
  parts_done_ = static_cast<double>(parts_done);
  update(0);
}

void ProgressLine::erase() {
  if (width_ > 0) std::fprintf(stderr, "\r%*s\r", width_, "");
  width_ = 0;
}

void ProgressLine::update(double fraction_of_part) {
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start_;
  const double fraction_done = (parts_done_ + fraction_of_part) / parts_;
  if (fraction_done != progress_.fraction_done) progress_.seconds_at_last_step = elapsed.count();
  progress_.fraction_done = fraction_done;
  progress_.seconds_elapsed = elapsed.count();
  if (elapsed.count() >= 1 || width_ > 0) show();
}

void ProgressLine::show() {
  if (!is_terminal(Stream::errors)) return;
  const std::size_t room = terminal_width() - 1;  // some terminals wrap at the last column
  const std::string text = describe_progress(n_, progress_, room);
  std::fprintf(stderr, "\r%-*s", std::min(width_, static_cast<int>(room)), text.c_str());
  width_ = static_cast<int>(text.size());
}

}  // namespace nqueens::cli
