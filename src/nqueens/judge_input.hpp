// Reads either judge's input: one lone N (BOJ), or a count C followed by C sizes (Algospot).
#pragma once

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <string>
#include <system_error>

#include "lines.hpp"

namespace nqueens { namespace detail {

constexpr std::size_t max_cases = 10000000;
constexpr std::size_t max_token_length = 24;

// `text` in quotes, cut short and escaped so that it is safe to print on one line.
inline std::string quote(const std::string& text) {
  std::string shown;
  for (const char symbol : text.substr(0, max_token_length)) {
    char escaped[8];
    const bool printable = symbol >= ' ' && symbol <= '~';
    std::snprintf(escaped, sizeof escaped, printable ? "%c" : "\\x%02x", symbol & 0xff);
    shown += escaped;
  }
  return '"' + shown + (text.size() > max_token_length ? "...\"" : "\"");
}

struct Token {
  std::string text;  // empty at the end of the input
  std::uint64_t line;

  std::uint64_t value() const { return std::strtoull(text.c_str(), nullptr, 10); }

  bool is_within(std::uint64_t low, std::uint64_t high) const {
    return !text.empty() && text.size() <= max_token_length &&
           text.find_first_not_of("0123456789") == std::string::npos && low <= value() &&
           value() <= high;
  }

  std::string instead_of(const std::string& expected) const {
    const std::string found = text.empty() ? "the end of the input" : quote(text);
    const bool is_text = found.find("\\x") == std::string::npos;
    return "line " + std::to_string(line) + ": expected " + expected + ", found " + found +
           (is_text ? "" : " (not plain ASCII: check the text's encoding)");
  }
};

// Stops inside an overlong token, so that endless garbage costs neither time nor memory.
inline Token next_token(std::FILE* file, std::uint64_t& line) {
  Token token = {"", line};
  for (int byte = 0; token.text.size() <= max_token_length && (byte = std::getc(file)) != EOF;) {
    if (byte == '\n') ++line;
    if (byte != ' ' && (byte < '\t' || byte > '\r')) {
      token.line = line;
      token.text += static_cast<char>(byte);
      if (token.text.size() == 3 && token.text == "\xef\xbb\xbf") token.text.clear();  // a BOM
    } else if (!token.text.empty()) {
      return token;
    }
  }
  if (std::ferror(file) == 0) return token;
  throw std::system_error(errno, std::generic_category(), "cannot read the input");
}

struct JudgeInput {
  std::vector<std::uint8_t> sizes;
  std::string warning;  // empty unless data follows the last case
};

// Throws std::runtime_error, with a one-line message, unless every case is valid.
inline JudgeInput read_judge_input(std::FILE* file) {
  const std::string size = "a board size from 1 to " + std::to_string(max_board_size);
  std::uint64_t line = 1;
  const Token first = next_token(file, line);
  if (!first.is_within(0, max_cases)) {
    throw std::runtime_error(
        first.instead_of(size + " or a number of cases up to " + std::to_string(max_cases)));
  }
  Token token = next_token(file, line);
  const std::uint64_t cases = token.text.empty() ? 1 : first.value();
  if (token.text.empty()) token = first;

  JudgeInput input;
  for (std::uint64_t number = 1; number <= cases; ++number, token = next_token(file, line)) {
    if (!token.is_within(1, max_board_size)) {
      throw std::runtime_error(token.instead_of(size + " for case " + std::to_string(number) +
                                                " of " + std::to_string(cases)));
    }
    input.sizes.push_back(static_cast<std::uint8_t>(token.value()));
  }
  if (!token.text.empty()) {
    input.warning = token.instead_of("no more than " + std::to_string(cases) + " case(s)") +
                    "; ignoring the rest of the input";
  }
  return input;
}

}}  // namespace nqueens::detail
