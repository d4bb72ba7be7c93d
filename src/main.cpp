// The judge program. The files to paste are generated from it: see submit/main.cpp.
#include <cerrno>
#include <cstdio>
#include <string>
#include <system_error>
#include <vector>

#include "judge_input.hpp"

#ifdef NQUEENS_SHORT
#include "nqueens/plain.hpp"
constexpr auto count_solutions = nqueens::detail::count_plain;
#else
#include "nqueens/count.hpp"
using nqueens::count_solutions;
#endif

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

#ifdef NQUEENS_CLI
#include "cli/cli.hpp"
int main(int argc, char** argv) { return nqueens::cli::run({argv + 1, argv + argc}, print_counts); }
#else
int main() try {
  Reader input;
  print_counts(read_sizes(input));
} catch (const std::exception& error) {
  std::fprintf(stderr, "nqueens: %s\n", error.what());
  return 1;
}
#endif
