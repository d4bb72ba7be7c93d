// Counts the ways to put N non-attacking queens on an N x N board, for BOJ 9663 and Algospot
// NQUEEN. The file to paste into a judge is build/submit/main.cpp: `cmake -B build` writes it
// from src/main.cpp, with the library's headers inlined.
#include <cerrno>
#include <cstdint>
#include <cstdio>
#include <exception>
#include <new>
#include <string>
#include <system_error>

#include "nqueens/count.hpp"
#include "nqueens/judge_input.hpp"

#ifdef NQUEENS_CLI
#include "cli/cli.hpp"
#endif

namespace {

int answer_judge_input() {
  const nqueens::detail::JudgeInput input = nqueens::detail::read_judge_input(stdin);
  if (!input.warning.empty()) std::fprintf(stderr, "nqueens: warning: %s\n", input.warning.c_str());

  // Case lists repeat sizes, so each size is counted once.
  std::string answers[nqueens::max_board_size + 1];
  for (const std::uint8_t n : input.sizes) {
    if (answers[n].empty()) answers[n] = std::to_string(nqueens::count_solutions(n)) + '\n';
  }
  for (const std::uint8_t n : input.sizes) std::fputs(answers[n].c_str(), stdout);
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot write the output");
  }
  return 0;
}

template <class Program>
int report_failure(Program program) {
  try {
    return program();
  } catch (const std::bad_alloc&) {
    std::fputs("nqueens: out of memory\n", stderr);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "nqueens: %s\n", error.what());
  }
  return 1;
}

}  // namespace

#ifdef NQUEENS_CLI
int main(int argc, char** argv) {
  if (argc > 1) return report_failure([=] { return nqueens::cli::run({argv + 1, argv + argc}); });
  nqueens::cli::prompt_if_terminal();
  return report_failure(answer_judge_input);
}
#else
int main() { return report_failure(answer_judge_input); }
#endif
