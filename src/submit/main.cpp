// N queens: paste this whole file. It is generated from src/main.cpp and src/nqueens/plain.hpp.
//
// Prints, for each board size N in the input, the number of ways to place N queens so that none
// attacks another. The input is a number of cases and then that many sizes (Algospot NQUEEN), or
// one lone size (BOJ 9663). After typing a lone size, press Enter and then Ctrl-D (on Windows,
// Ctrl-Z and Enter): until the input ends, it could be a number of cases.
#include <cctype>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <map>
#include <string>
#include <vector>

// The plain counter backtracks. Every row needs one queen, so it tries her on each safe square of
// the top row, and for each of those it counts the ways to fill the rows below.
//
// A set of squares in one row is a bit mask, which looks like the row when written in binary: 00110
// is the third and the fourth square of five. Then a | b joins two sets, and a & ~b takes b from a.
// Column 0 is the lowest bit, so it is the rightmost square of the diagram below.
//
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
    // The last of the squares still to try. If `rest` is 10100, that is 10100 - 10000 = 00100.
    const Squares queen = rest - without_last(rest);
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

// The method ends here. The rest reads the input and prints the answers.

const int max_board_size = 28;  // the count for 29 queens does not fit 64 bits
const int max_cases = 10000000;
const int byte_order_mark[] = {0xef, 0xbb, 0xbf};  // invisible: some editors start a file with it
const int ctrl_z = 0x1a;                           // and some end a file with this

void fail(const std::string& message) {
  std::cerr << "nqueens: " << message << '\n';
  std::exit(1);
}

bool is_blank(int character) { return std::isspace(character) != 0 || character == ctrl_z; }

// Passes over blanks. peek() gives the next character and leaves it unread.
bool at_end() {
  while (is_blank(std::cin.peek())) std::cin.get();
  if (std::ferror(stdin) != 0) fail("cannot read the input");  // a failed read looks like the end
  return std::cin.peek() == EOF;
}

int read_number() {
  if (at_end()) fail("the input ends before its last case");
  int number = 0;
  std::cin >> number;  // a word fails and gives 0; a huge number fails and gives the nearest int
  const bool is_word = std::cin.fail() && number == 0;
  const bool has_tail = std::cin.peek() != EOF && !is_blank(std::cin.peek());  // as in 8x or 8.5
  if (std::ferror(stdin) != 0) fail("cannot read the input");
  if (is_word || has_tail) fail("found a word that is not a whole number in plain ASCII");
  return number;
}

int checked_size(int n) {
  if (n < 1 || n > max_board_size)
    fail("a board size is out of the range 1 to " + std::to_string(max_board_size));
  return n;
}

std::vector<int> read_board_sizes() {
  if (std::cin.peek() == byte_order_mark[0]) {
    for (const int byte : byte_order_mark) {
      if (std::cin.get() != byte) fail("the input is not plain ASCII");
    }
  }
  if (at_end()) fail("the input is empty");
  const int first = read_number();
  std::vector<int> sizes;
  if (at_end()) {  // BOJ: the first number is the only size
    sizes.push_back(checked_size(first));
  } else {  // Algospot: the first number says how many sizes follow
    if (first < 0 || first > max_cases) fail("the number of cases is out of range");
    sizes.resize(first);
    for (int& size : sizes) size = checked_size(read_number());
  }
  return sizes;
}

int main() {
  std::map<int, std::uint64_t> solutions;  // by size, so that a repeated size costs no time
  for (const int n : read_board_sizes()) {
    if (solutions.count(n) == 0) solutions[n] = count_plain(n);
    std::cout << solutions[n] << std::endl;
    if (!std::cout) fail("cannot write the output");
  }
}
