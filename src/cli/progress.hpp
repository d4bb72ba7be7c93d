// The progress line on stderr.
#pragma once

#include <chrono>
#include <string>

namespace nqueens::cli {

struct Progress {
  double share_done = 0;
  double seconds_for_share = 0;  // the share moves in steps, and this is the time of the last
  double seconds_elapsed = 0;
  double share_at_start = 0;  // done by earlier runs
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
  void update(double share_of_part);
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
