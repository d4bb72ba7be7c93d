#include "solutions.hpp"

#include <chrono>
#include <string>
#include <system_error>
#include <vector>

#include "nqueens/solutions.hpp"
#include "print.hpp"
#include "system.hpp"

namespace nqueens::cli {

namespace {

std::string as_board(const std::vector<int>& columns) {
  std::string text;
  for (const std::size_t queen : columns) {
    for (std::size_t column = 0; column < columns.size(); ++column)
      text += column == queen ? "Q " : ". ";
    text.back() = '\n';
  }
  return text;
}

std::string as_line(const std::vector<int>& columns) {
  std::string text;
  for (const int column : columns) text += std::to_string(column + 1) + ' ';
  text.back() = '\n';
  return text;
}

}  // namespace

// A terminal gets each line at once anyway. Anything else would wait for a full buffer, and on a
// large board that takes long.
void print_solutions(int n, Style style) try {
  using Clock = std::chrono::steady_clock;
  Clock::time_point next_flush;
  bool has_printed = false;
  for_each_solution(n, [&](const std::vector<int>& columns) {
    if (style == Style::boards && has_printed) write("\n");
    write(style == Style::boards ? as_board(columns) : as_line(columns));
    has_printed = true;
    if (Clock::now() >= next_flush) {
      flush();
      next_flush = Clock::now() + std::chrono::milliseconds(10);
    }
    return true;
  });
  flush();
  if (!has_printed && is_terminal(Stream::errors))
    tell("N = " + std::to_string(n) + " has no solution");
} catch (const std::system_error& error) {
  // A reader such as `head` may leave early, also where SIGPIPE is ignored or does not exist.
  if (error.code() != std::errc::broken_pipe) throw;
}

}  // namespace nqueens::cli
