// Words that the user gave, as numbers and in messages.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace nqueens::cli {

// Editors add these to text, and they mean nothing.
constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
constexpr char dos_end_of_file = 0x1a;

// Longer words are no numbers, and are cut off in messages.
constexpr std::size_t longest_word = 24;

// Gives nothing unless the whole word is a decimal number from `least` to `most`.
std::optional<int> to_number(const std::string& word, int least, int most);

// Whether the word starts with a digit, or with a sign and a digit.
bool starts_like_number(const std::string& word);

// Escapes `word`, so that a message about it stays one readable line.
std::string quote(const std::string& word);

}  // namespace nqueens::cli
