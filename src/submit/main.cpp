// N queens: paste this whole file. It is generated from src/main.cpp and src/nqueens/plain.hpp.
// After a lone size typed by hand, end the input: Ctrl-D, or Ctrl-Z on Windows.
//
// Reads test cases and prints, for each board size N, the number of ways to place N queens so that
// none attacks another. The input is a number of cases and then that many sizes (Algospot NQUEEN),
// or one lone size (BOJ 9663).
#include <cctype>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <iostream>
#include <map>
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

using Squares = std::uint32_t;  // a whole number of 32 bits, with no sign

struct Attacks {
  Squares columns, leftward, rightward;
};

// The attacks on the next row, once a queen stands on this one.
Attacks one_row_down(Attacks attacks, Squares queen) {
  attacks.columns = attacks.columns | queen;
  attacks.leftward = (attacks.leftward | queen) << 1;    // << 1 moves every bit one place left
  attacks.rightward = (attacks.rightward | queen) >> 1;  // and >> 1 one place right
  return attacks;
}

Squares safe_squares(Squares whole_row, Attacks attacks) {
  return whole_row & ~(attacks.columns | attacks.leftward | attacks.rightward);
}

// Subtracting 1 flips the last 1 and the 0s after it, and nothing else: 10100 - 1 = 10011.
Squares without_last(Squares squares) { return squares & (squares - 1); }

// The ways to fill this row and all below it. Each call has its own copy of the masks, so there is
// no queen to take back afterwards.
std::uint64_t count_completions(Squares whole_row, Attacks attacks) {
  if (attacks.columns == whole_row) return 1;  // every column has its queen: a solution
  std::uint64_t total = 0;                     // 64 bits, because the counts outgrow an int
  for (Squares rest = safe_squares(whole_row, attacks); rest != 0; rest = without_last(rest)) {
    const Squares queen = rest - without_last(rest);  // the last of the squares still to try
    total += count_completions(whole_row, one_row_down(attacks, queen));
  }
  return total;
}

// The mirror image of a solution is a solution too. So the top queen tries only half of her row,
// and what she finds counts twice. The middle square of an odd row is its own image: once.
std::uint64_t count_plain(int n) {
  const Squares whole_row = (1 << n) - 1;  // n ones: 100000 - 1 = 11111
  const Attacks none = {0, 0, 0};
  std::uint64_t total = 0;
  for (int column = 0; 2 * column < n; ++column) {
    const Squares queen = 1 << column;  // a lone 1, moved `column` places left
    const std::uint64_t found = count_completions(whole_row, one_row_down(none, queen));
    const bool is_middle = 2 * column + 1 == n;
    total += is_middle ? found : 2 * found;
  }
  return total;
}

const int max_board_size = 28;  // the count for 29 queens does not fit 64 bits

const int max_cases = 10000000;

// Ends the program. The status 1 tells whoever ran it that something went wrong.
void fail(const std::string& message) {
  std::cerr << "nqueens: " << message << '\n';
  std::exit(1);
}

// A learner may skip this helper, down to read_number. find_next_word() says whether any input is
// left. It passes over blanks, as `cin >>` does, and also over two invisible marks that some
// editors put into the files that they save.
const int dos_end_of_file = 0x1a;
const int byte_order_mark[] = {0xef, 0xbb, 0xbf};

bool is_blank(int byte) { return std::isspace(byte) != 0 || byte == dos_end_of_file; }

bool find_next_word() {
  while (true) {
    while (is_blank(std::cin.peek())) std::cin.get();
    if (std::cin.peek() != byte_order_mark[0]) return std::cin.peek() != EOF;
    for (const int byte : byte_order_mark) {
      if (std::cin.get() == byte) continue;
      std::cin.setstate(std::ios::failbit);  // a word that only began like the mark is no number
      return true;
    }
  }
}

int read_number() {
  int number = 0;
  const bool is_read = find_next_word() && std::cin >> number;
  const int next = std::cin.peek();  // looks at the next character; EOF is the end of the input
  const bool is_whole_word = next == EOF || is_blank(next);  // not so in 8.5 or 8x
  if (!is_read || !is_whole_word) fail("cannot read a number of cases or a board size");
  return number;
}

int checked_size(int n) {
  if (n < 1 || n > max_board_size)
    fail("expected a board size from 1 to " + std::to_string(max_board_size));
  return n;
}

// All cases are read before any is counted, so bad input gets no answer at all.
std::vector<int> read_board_sizes() {
  std::vector<int> sizes;
  const int first = read_number();
  if (find_next_word()) {  // Algospot: the first number says how many sizes follow
    if (first < 0 || first > max_cases)
      fail("expected 0 to " + std::to_string(max_cases) + " cases");
    for (int i = 0; i < first; ++i) sizes.push_back(checked_size(read_number()));
  } else {  // BOJ: the first number is the only size
    sizes.push_back(checked_size(first));
  }
  if (std::ferror(stdin) != 0) fail("cannot read the input");  // a failed read looks like the end
  return sizes;
}

int main() {
  std::map<int, std::uint64_t> solutions_by_size;  // so that a repeated size is counted only once
  try {
    for (const int n : read_board_sizes()) {
      const bool is_new_size = solutions_by_size.count(n) == 0;
      if (is_new_size) solutions_by_size[n] = count_plain(n);
      std::cout << solutions_by_size[n] << std::endl;
      if (!std::cout) fail("cannot write the output");
    }
  } catch (const std::exception& error) {  // we land here if, say, the memory runs out
    fail(error.what());
  }
}
