// The progress line on stderr.
#pragma once

#include <chrono>
#include <string>

namespace nqueens::cli {

struct Progress {
  double share_done = 0;
  double seconds_for_share = 0;  // the share moves in steps, and this is the time of the last
  double seconds_elapsed = 0;
};

// For example "N = 22: 12.34% done, 0:31 elapsed, 3:40 left", shortened to at most `width`.
std::string describe_progress(int n, Progress progress, std::size_t width);

// Appears after a second, only on a terminal, and erases itself when it is destroyed.
class ProgressLine {
 public:
  explicit ProgressLine(int n) : n_(n) {}
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() { erase(); }

  void update(double share_done);
  void erase();

 private:
  int n_;
  Progress progress_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  int width_ = 0;  // of the text on the screen
};

}  // namespace nqueens::cli
