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

// The counting is in the folder nqueens/. Read plain.hpp there first: it is the whole classic
// method. count.hpp uses it for small boards, and a faster method for large ones.
#include "nqueens/count.hpp"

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
  if (n < 1 || n > nqueens::max_board_size)
    fail("a board size is out of the range 1 to " + std::to_string(nqueens::max_board_size));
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
    if (solutions.count(n) == 0) solutions[n] = nqueens::count_solutions(n);
    std::cout << solutions[n] << std::endl;
    if (!std::cout) fail("cannot write the output");
  }
}
