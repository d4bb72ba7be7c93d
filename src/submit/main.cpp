// N queens: paste this whole file, which is generated from src/main.cpp and the plain counter.
// After a lone size typed by hand, end the input: Ctrl-D, or Ctrl-Z on Windows.
//
// Reads test cases from stdin and prints one count per line. The input is a number of cases and
// then that many board sizes (Algospot NQUEEN), or one lone size (BOJ 9663).
#include <cctype>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <string>
#include <vector>

// The plain counter backtracks. Every row needs one queen, so it tries her on each safe square of
// the top row, and for each of those it counts the ways to fill the rows below.
//
// A set of squares in one row is a bit mask, which looks like the row when written in binary: 00110
// is the third and the fourth square of five. Then a | b joins two sets, and a & ~b takes b from a.
// Three masks hold all that matters about the queens above: which squares they attack in this row.
//
//                  columns   leftward   rightward
//     . . Q . .     00000     00000      00000
//     . / | \ .     00100     01000      00010      One row further down, her column is where it
//     / . | . \     00100     10000      00001      was, and her diagonals have moved one square.

#include <cstdint>

namespace nqueens { namespace detail {

using Squares = std::uint32_t;

struct Attacks {
  Squares columns, leftward, rightward;
};

// The attacks on the next row, once a queen stands on this one.
inline Attacks one_row_down(Attacks attacks, Squares queen) {
  return {attacks.columns | queen, (attacks.leftward | queen) << 1,
          (attacks.rightward | queen) >> 1};
}

inline Squares safe_squares(Squares whole_row, Attacks attacks) {
  return whole_row & ~(attacks.columns | attacks.leftward | attacks.rightward);
}

// Subtracting 1 flips the last 1 and the 0s after it, and nothing else: 10100 - 1 = 10011.
inline Squares without_last(Squares squares) { return squares & (squares - 1); }

// The ways to fill this row and all below it. Each call has its own copy of the masks, so there is
// no queen to take back afterwards.
inline std::uint64_t count_completions(Squares whole_row, Attacks attacks) {
  if (attacks.columns == whole_row) return 1;  // every column has its queen: a solution
  std::uint64_t total = 0;
  for (Squares rest = safe_squares(whole_row, attacks); rest != 0; rest = without_last(rest)) {
    const Squares queen = rest - without_last(rest);  // the last of the squares still to try
    total += count_completions(whole_row, one_row_down(attacks, queen));
  }
  return total;
}

// The mirror image of a solution is a solution too. So the top queen tries only half of her row,
// and what she finds counts twice. The middle square of an odd row is its own image: once.
inline std::uint64_t count_plain(int n) {
  const Squares whole_row = (1U << n) - 1;  // n ones
  const Attacks none = {0, 0, 0};
  std::uint64_t total = 0;
  for (int column = 0; 2 * column < n; ++column) {
    const std::uint64_t found = count_completions(whole_row, one_row_down(none, 1U << column));
    const bool is_middle = 2 * column + 1 == n;
    total += is_middle ? found : 2 * found;
  }
  return total;
}

}}  // namespace nqueens::detail

namespace nqueens {
constexpr int max_board_size = 28;  // the count for 29 queens does not fit 64 bits
}  // namespace nqueens

enum { end_of_input = -1, bad_number = -2 };

int read_number() {
  std::string word;
  for (int byte = std::getchar(); byte != EOF; byte = std::getchar()) {
    const bool is_blank = std::isspace(byte) != 0 || byte == 0x1a;  // DOS's end-of-file mark
    if (is_blank && !word.empty()) break;
    if (!is_blank) word += static_cast<char>(byte);
    if (word.size() == 3 && word == "\xef\xbb\xbf") word.clear();  // a byte-order mark
    if (word.size() > 24) return bad_number;                       // garbage might never end
  }
  if (std::ferror(stdin) != 0) throw std::runtime_error("cannot read the input");
  if (word.empty()) return end_of_input;
  char* end = nullptr;
  const long number = std::strtol(word.c_str(), &end, 10);
  const bool is_whole_word = end == word.c_str() + word.size();
  return is_whole_word && number >= 0 && number <= 10000000 ? static_cast<int>(number) : bad_number;
}

int checked_size(int n) {
  if (n >= 1 && n <= nqueens::max_board_size) return n;
  throw std::runtime_error("expected a board size from 1 to 28");
}

std::vector<int> read_sizes() {
  const int first = read_number();
  if (first < 0) throw std::runtime_error("expected a board size or up to 10000000 cases");
  const int second = read_number();
  if (second == end_of_input) return {checked_size(first)};  // BOJ's lone size
  if (first == 0) return {};
  std::vector<int> sizes = {checked_size(second)};
  for (int more = first - 1; more > 0; --more) sizes.push_back(checked_size(read_number()));
  return sizes;
}

int main() try {
  std::string answers[nqueens::max_board_size + 1];  // a size that comes again is counted once
  for (const int n : read_sizes()) {
    if (answers[n].empty()) {
      if (std::fflush(stdout) != 0) break;  // finished answers must not wait for a long count
      answers[n] = std::to_string(nqueens::detail::count_plain(n));
    }
    std::puts(answers[n].c_str());
  }
  std::fflush(stdout);
  if (std::ferror(stdout) != 0) throw std::runtime_error("cannot write the output");
} catch (const std::exception& error) {
  std::fprintf(stderr, "nqueens: %s\n", error.what());
  return 1;
}
