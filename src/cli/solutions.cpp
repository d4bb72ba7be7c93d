#include "solutions.hpp"

#include <bitset>
#include <string>
#include <system_error>
#include <vector>

#include "nqueens/plain.hpp"
#include "print.hpp"
#include "system.hpp"

namespace nqueens::cli {

namespace {

// The plain counter's search, without the mirror.
class Printer {
 public:
  Printer(int n, Style style) : n_(n), style_(style), queens_(n) {}

  void fill_from(int row, detail::Attacks attacks) {
    if (row == n_) {
      print(style_ == Style::boards ? board() : columns());
      has_printed_ = true;
      return;
    }
    for (detail::Squares free = detail::safe_squares((1U << n_) - 1, attacks); free != 0;
         free = detail::without_last(free)) {
      queens_[row] = free - detail::without_last(free);
      fill_from(row + 1, detail::one_row_down(attacks, queens_[row]));
    }
  }

  bool has_printed() const { return has_printed_; }

 private:
  std::string board() const {
    std::string text = has_printed_ ? "\n" : "";
    for (const detail::Squares queen : queens_) {
      for (int column = 0; column < n_; ++column) text += (queen >> column) == 1 ? "Q " : ". ";
      text.back() = '\n';
    }
    return text;
  }

  std::string columns() const {
    std::string text;
    for (const detail::Squares queen : queens_)
      text += std::to_string(std::bitset<32>(queen - 1).count() + 1) + ' ';
    text.back() = '\n';
    return text;
  }

  int n_;
  Style style_;
  std::vector<detail::Squares> queens_;  // by row
  bool has_printed_ = false;
};

}  // namespace

void print_solutions(int n, Style style) try {
  Printer printer(n, style);
  printer.fill_from(0, {});
  if (!printer.has_printed() && is_terminal(Stream::errors)) {
    std::fprintf(stderr, "nqueens: N = %d has no solution\n", n);
  }
} catch (const std::system_error& error) {
  // A reader such as `head` may leave early, also where SIGPIPE is ignored or does not exist.
  if (error.code() != std::errc::broken_pipe) throw;
}

}  // namespace nqueens::cli
