#include "boards.hpp"

#include <bitset>
#include <string>
#include <system_error>

#include "nqueens/plain.hpp"
#include "streams.hpp"

namespace nqueens::cli {

namespace {

// The plain counter's search, moving its queens about in the text of the board.
class BoardPrinter {
 public:
  explicit BoardPrinter(int n) : n_(n) {
    for (int square = 1; square <= n * n; ++square) board_ += square % n == 0 ? ".\n" : ". ";
  }

  void fill_from(int row, detail::Attacks attacks) {
    if (row == n_) {
      print(separator_ + board_);
      separator_ = "\n";
      return;
    }
    detail::Squares free = detail::leftmost(n_) & ~attacks.any();
    for (; free != 0; free &= free - 1) {
      const std::size_t column = std::bitset<32>(detail::lowest_bit(free) - 1).count();
      const std::size_t position = 2 * (row * n_ + column);
      board_[position] = 'Q';
      fill_from(row + 1, attacks.below(detail::lowest_bit(free)));
      board_[position] = '.';
    }
  }

 private:
  int n_;
  std::string board_;
  std::string separator_;
};

}  // namespace

void print_boards(int n) {
  try {
    BoardPrinter(n).fill_from(0, {});
  } catch (const std::system_error& error) {
    // A reader such as `head` may leave early, also where SIGPIPE is ignored or does not exist.
    if (error.code() != std::errc::broken_pipe) throw;
  }
}

}  // namespace nqueens::cli
