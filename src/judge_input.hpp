// The reader takes either judge's input: a lone N (BOJ), or C and then C sizes (Algospot).
#pragma once

#include <cctype>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <string>
#include <system_error>
#include <vector>

#include "nqueens/limits.hpp"

constexpr std::size_t max_word_length = 24;  // endless garbage is cut off here

inline bool is_number_within(const std::string& word, int low, int high) {
  char* end = nullptr;
  const long long value = std::strtoll(word.c_str(), &end, 10);
  const bool is_number = !word.empty() && word.size() <= max_word_length && end > &word.back();
  return is_number && low <= value && value <= high;
}

// Escapes `word`, so that a message about it stays one readable line.
inline std::string quote(const std::string& word) {
  std::string shown;
  for (const unsigned char byte : word.substr(0, max_word_length)) {
    char escaped[8];
    std::snprintf(escaped, sizeof escaped, std::isprint(byte) != 0 ? "%c" : "\\x%02x", byte);
    shown += escaped;
  }
  if (word.size() > max_word_length) shown += "...";
  return '"' + shown + (shown.find("\\x") == std::string::npos ? "\"" : "\" (not plain ASCII)");
}

struct Reader {
  std::string word;  // empty at the end of the input
  long long line = 1;
  int byte = 0;

  // Reads just one byte past the word, so it never waits for input that is not needed.
  const Reader& next() {
    for (word.clear(); word.size() <= max_word_length && byte != EOF;) {
      const int previous = byte;
      byte = std::getchar();
      if (previous == '\n' || (previous == '\r' && byte != '\n')) ++line;
      const bool is_blank = byte == EOF || byte == 0x1a /* DOS's EOF */ || std::isspace(byte) != 0;
      if (is_blank && !word.empty()) break;
      if (!is_blank) word += static_cast<char>(byte);
      if (word.size() == 3 && word == "\xef\xbb\xbf") word.clear();  // a byte-order mark
    }
    if (byte != EOF || std::ferror(stdin) == 0) return *this;
    throw std::system_error(errno, std::generic_category(), "cannot read the input");
  }

  std::runtime_error expected(const std::string& what) const {
    return std::runtime_error("line " + std::to_string(line) + ": expected " + what + ", found " +
                              (word.empty() ? "the end of the input" : quote(word)));
  }
};

// Checks every case before any is counted.
inline std::vector<int> read_sizes(Reader& input) {
  const std::string size = "a board size from 1 to " + std::to_string(nqueens::max_board_size);
  const Reader first = input.next();
  if (!is_number_within(first.word, 0, 10000000))
    throw first.expected(size + " or a number of cases up to 10000000");
  if (input.next().word.empty()) {  // a lone N
    if (is_number_within(first.word, 1, nqueens::max_board_size)) return {std::stoi(first.word)};
    throw first.expected(size);
  }
  std::vector<int> sizes;
  for (int i = 1, cases = std::stoi(first.word); i <= cases; ++i) {
    if (!is_number_within(i == 1 ? input.word : input.next().word, 1, nqueens::max_board_size))
      throw input.expected(size + " for case " + std::to_string(i) + " of " + first.word);
    sizes.push_back(std::stoi(input.word));
  }
  return sizes;
}
