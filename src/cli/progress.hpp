// The progress line on stderr.
#pragma once

#include <chrono>
#include <string>

namespace nqueens::cli {

struct Progress {
  double fraction_done = 0;
  double seconds_at_last_step = 0;  // the fraction moves in steps
  double seconds_elapsed = 0;
  double fraction_at_start = 0;  // done by earlier runs
};

// For example "N = 22: 12.34% done, 0:31 elapsed, 3:40 left", shortened to at most `width`.
std::string describe_progress(int n, Progress progress, std::size_t width);

// Appears after a second, only on a terminal, and erases itself when it is destroyed.
class ProgressLine {
 public:
  explicit ProgressLine(int n, std::size_t parts_done = 0, std::size_t parts = 1);
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() { erase(); }

  void set_parts_done(std::size_t parts_done);
  void update(double fraction_of_part);
  void show();  // without waiting for the first second
  void erase();

 private:
  int n_;
  double parts_done_;
  double parts_;
  Progress progress_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  int width_ = 0;  // of the text on the screen
};

}  // namespace nqueens::cli
