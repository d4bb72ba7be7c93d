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

  // After read_sizes(), looks at the word that follows the cases, and may have to wait for it.
  // Gives a warning for a closing word such as END. Throws std::runtime_error for a number.
  std::optional<std::string> check_end();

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
