// Reads either judge's input: a lone N (BOJ), or C and then C sizes (Algospot). Unlike ../main.cpp,
// it says where and what is wrong with bad input.
#pragma once

#include <cstdio>
#include <optional>
#include <string>
#include <vector>

namespace nqueens::cli {

class JudgeInput {
 public:
  explicit JudgeInput(std::FILE* file) : file_(file) {}

  // Checks every case, and reads no further than the last. Throws std::runtime_error.
  std::vector<int> read_sizes();

  // After read_sizes(), describes any data that follows the cases. It may have to wait for input.
  std::optional<std::string> find_surplus();

 private:
  struct Word {
    std::string text;  // empty at the end of the input
    long long line;

    std::string instead_of(const std::string& expected) const;
  };

  int read_byte();
  Word read_word();

  std::FILE* file_;
  int last_byte_ = 0;
  long long line_ = 1;
  std::optional<Word> unread_;  // a word that was only looked at
  std::size_t cases_ = 0;
};

}  // namespace nqueens::cli
