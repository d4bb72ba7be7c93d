// N queens, for BOJ 9663 and Algospot NQUEEN: paste this whole file. It is the short program,
// generated from src/. `cmake -B build` writes the fast one, build/submit/main.cpp.
// A lone N typed by hand needs the end of input (Ctrl-D, or Ctrl-Z on Windows), or `1` in front.
#include <cctype>
#include <cerrno>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <string>
#include <system_error>
#include <vector>

// The plain counter: one queen per row, top to bottom, with three masks for the attacked squares.
//     . . Q . .     Seen from the next row, a queen's column stays where it is
//     . / | \ .     and her two diagonals move one square outwards,
//     / . | . \     so stepping down a row is two shifts.
namespace nqueens { namespace detail {

using Squares = std::uint32_t;  // of one row: bit i stands for column i
inline Squares leftmost(int how_many) { return (Squares{1} << how_many) - 1; }
inline Squares lowest_bit(Squares squares) { return squares & (0U - squares); }

// The squares of the current row that the queens above attack, by direction.
struct Attacks {
  Squares columns, leftward, rightward;

  Squares any() const { return columns | leftward | rightward; }

  // The attacks on the next row, once a queen stands on `square` of this one.
  Attacks below(Squares square) const {
    return {columns | square, (leftward | square) >> 1, (rightward | square) << 1};
  }
};

// The ways to finish the board with this row's queen on one of `candidates`.
inline std::uint64_t count_completions(Squares whole_row, Attacks attacks, Squares candidates) {
  if (attacks.columns == whole_row) return 1;
  std::uint64_t total = 0;
  for (; candidates != 0; candidates &= candidates - 1) {
    const Attacks next = attacks.below(lowest_bit(candidates));
    total += count_completions(whole_row, next, whole_row & ~next.any());
  }
  return total;
}

// A mirror pairs the solutions that start in the left half with those that start in the right.
// It maps the middle column of an odd board onto itself, so that column counts once.
inline std::uint64_t count_plain(int n) {
  const Squares left_half = leftmost(n / 2);
  const Squares middle = leftmost((n + 1) / 2) & ~left_half;
  return 2 * count_completions(leftmost(n), Attacks{}, left_half) +
         count_completions(leftmost(n), Attacks{}, middle);
}

}}  // namespace nqueens::detail

namespace nqueens {
constexpr int max_board_size = 28;  // the count for 29 queens does not fit 64 bits
}  // namespace nqueens

// The reader takes either judge's input: a lone N (BOJ), or C and then C sizes (Algospot).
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

constexpr auto count_solutions = nqueens::detail::count_plain;

void print_counts(const std::vector<int>& sizes) {
  std::string answers[nqueens::max_board_size + 1];  // case lists repeat sizes: count each once
  for (const int n : sizes) {
    if (answers[n].empty()) {
      if (std::fflush(stdout) != 0) break;  // earlier answers must not wait for this one
      answers[n] = std::to_string(count_solutions(n));
    }
    std::puts(answers[n].c_str());
  }
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
    throw std::system_error(errno, std::generic_category(), "cannot write the output");
}

int main() try {
  Reader input;
  print_counts(read_sizes(input));
} catch (const std::exception& error) {
  std::fprintf(stderr, "nqueens: %s\n", error.what());
  return 1;
}
