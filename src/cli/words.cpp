#include "words.hpp"

#include <cctype>
#include <cstdio>
#include <cstdlib>

namespace nqueens::cli {

std::optional<int> to_number(const std::string& word, int least, int most) {
  if (word.empty() || word.size() > longest_word) return {};
  char* end = nullptr;
  const long long number = std::strtoll(word.c_str(), &end, 10);
  if (end != word.c_str() + word.size() || number < least || number > most) return {};
  return static_cast<int>(number);
}

bool starts_like_number(const std::string& word) {
  const char first = word[0] == '+' || word[0] == '-' ? word[1] : word[0];
  return first >= '0' && first <= '9';
}

std::string quote(const std::string& word) {
  std::string shown;
  for (const unsigned char byte : word.substr(0, longest_word)) {
    char escaped[8];
    std::snprintf(escaped, sizeof escaped, std::isprint(byte) != 0 ? "%c" : "\\x%02x", byte);
    shown += escaped;
  }
  if (word.size() > longest_word) shown += "...";
  const bool has_escapes = shown.find("\\x") != std::string::npos;
  return '"' + shown + '"' + (has_escapes ? " (not plain ASCII)" : "");
}

}  // namespace nqueens::cli
