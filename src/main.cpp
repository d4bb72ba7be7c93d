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

// The counting is in the folder nqueens/. Read plain.hpp there first: it is the whole classic
// method. count.hpp uses it for small boards, and a faster method for large ones.
#include "nqueens/count.hpp"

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
  if (n < 1 || n > nqueens::max_board_size)
    fail("expected a board size from 1 to " + std::to_string(nqueens::max_board_size));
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
      if (is_new_size) solutions_by_size[n] = nqueens::count_solutions(n);
      std::cout << solutions_by_size[n] << std::endl;
      if (!std::cout) fail("cannot write the output");
    }
  } catch (const std::exception& error) {  // we land here if, say, the memory runs out
    fail(error.what());
  }
}
