#include "judge_input.hpp"

#include <cctype>
#include <cerrno>
#include <stdexcept>
#include <system_error>
#include <utility>

#include "nqueens/base/board_size.hpp"
#include "words.hpp"

namespace nqueens::cli {

constexpr int max_cases = 10'000'000;

std::vector<int> JudgeInput::read_sizes() {
  const std::string a_size = "a board size from 1 to " + std::to_string(max_board_size);
  const Word first = read_word();
  const std::optional<int> cases = to_number(first.text, 0, max_cases);
  if (!cases) {
    throw std::runtime_error(
        first.instead_of(a_size + " or a number of cases up to " + std::to_string(max_cases)));
  }

  unread_ = read_word();
  if (unread_->text.empty()) {
    const std::optional<int> lone_size = to_number(first.text, 1, max_board_size);
    if (!lone_size) throw std::runtime_error(first.instead_of(a_size));
    return {*lone_size};
  }

  std::vector<int> sizes;
  for (int i = 1; i <= *cases; ++i) {
    const Word word = read_word();
    const std::optional<int> size = to_number(word.text, 1, max_board_size);
    if (!size) {
      throw std::runtime_error(
          word.instead_of(a_size + " for case " + std::to_string(i) + " of " + first.text));
    }
    sizes.push_back(*size);
  }
  cases_ = sizes.size();
  return sizes;
}

std::optional<std::string> JudgeInput::check_end() {
  const Word word = read_word();
  if (word.text.empty()) return {};
  const std::string surplus = word.instead_of("the end of the input");
  if (!starts_like_number(word.text)) return surplus + "; ignoring the rest";
  throw std::runtime_error(surplus + "; the first number, " + std::to_string(cases_) +
                           ", was read as the number of cases. To count a plain list of sizes, "
                           "pipe it to `xargs nqueens`");
}

std::string JudgeInput::Word::instead_of(const std::string& expected) const {
  const std::string found = text.empty() ? "the end of the input" : quote(text);
  return "line " + std::to_string(line) + ": expected " + expected + ", found " + found;
}

// A line ends in LF, CRLF or a lone CR, and its end belongs to it.
int JudgeInput::read_byte() {
  if (last_byte_ == EOF) return EOF;  // a terminal would wait for more
  const int byte = std::getc(file_);
  if (byte == EOF && std::ferror(file_) != 0)
    throw std::system_error(errno, std::generic_category(), "cannot read the input");
  if (last_byte_ == '\n' || (last_byte_ == '\r' && byte != '\n')) ++line_;
  last_byte_ = byte;
  return byte;
}

// Reads just one byte past the word, so it never waits for input that is not needed.
JudgeInput::Word JudgeInput::read_word() {
  if (unread_) return *std::exchange(unread_, {});
  std::string text;
  while (text.size() <= longest_word) {
    const int byte = read_byte();
    const bool is_blank = std::isspace(byte) != 0 || byte == dos_end_of_file;
    if (byte == EOF || (is_blank && !text.empty())) break;
    if (!is_blank) text += static_cast<char>(byte);
    if (text == byte_order_mark) text.clear();
  }
  return {std::move(text), line_};
}

}  // namespace nqueens::cli
