// Reads test cases from stdin and prints one count per line. The input is a number of cases and
// then that many board sizes (Algospot NQUEEN), or one lone size (BOJ 9663).
#include <cctype>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <string>
#include <vector>

#include "nqueens/count.hpp"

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
      answers[n] = std::to_string(nqueens::count_solutions(n));
    }
    std::puts(answers[n].c_str());
  }
  std::fflush(stdout);
  if (std::ferror(stdout) != 0) throw std::runtime_error("cannot write the output");
} catch (const std::exception& error) {
  std::fprintf(stderr, "nqueens: %s\n", error.what());
  return 1;
}
