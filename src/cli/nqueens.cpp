// The `nqueens` program: carries out a command line, or else answers judge input.
#include <array>
#include <cstdio>
#include <functional>
#include <iostream>

#include "arguments.hpp"
#include "counting.hpp"
#include "judge_input.hpp"
#include "nqueens/count.hpp"
#include "options.hpp"
#include "print.hpp"
#include "records/long_count.hpp"
#include "solutions.hpp"
#include "system.hpp"

namespace nqueens::cli { namespace {

std::string answer(const Request& request, int n) {
  ProgressLine line(n);
  const detail::Part part = request.part.value_or(detail::whole_count);
  const std::uint64_t share = count_part(request, n, part, line).share;
  line.erase();
  return std::to_string(request.is_unique ? unique_among(request, n, share) : share);
}

// Counts a repeated size once, and shows the finished answers before each count.
void print_answers(const std::vector<int>& sizes, const std::function<std::string(int)>& answer) {
  std::array<std::string, max_board_size + 1> lines;
  for (const int n : sizes) {
    if (lines[n].empty()) {
      flush();
      lines[n] = answer(n) + '\n';
    }
    write(lines[n]);
  }
  flush();
}

void carry_out(const Request& request) {
  switch (request.action) {
    case Action::count:
      return print_answers(request.sizes, [&](int n) { return answer(request, n); });
    case Action::record:
      return print_records(request);
    case Action::show:
      return print_solutions(request.sizes.front(), Style::boards);
    case Action::list:
      return print_solutions(request.sizes.front(), Style::columns);
    case Action::sum:
      return print_sum(request);
    case Action::resume:
      return resume(request);
    case Action::missing:
      return print_missing_parts(request);
    case Action::save:
      return save_input(request);
    case Action::help:
      return print(help_text());
    case Action::version:
      return print(std::string("nqueens ") + this_version + " (" + request.pass->name() +
                   " pass)\n");
  }
}

void answer_judge_input() {
  prompt("Type a number of cases and that many sizes, or one size, Enter and");
  JudgeInput input(stdin);
  const std::vector<int> sizes = input.read_sizes();
  print_answers(sizes, [](int n) { return std::to_string(count_solutions(n)); });
  // After "0" cases the surplus is typed already.
  if (is_terminal(Stream::input) && !sizes.empty()) return;
  if (const std::optional<std::string> warning = input.check_end()) tell("warning: " + *warning);
}

}}  // namespace nqueens::cli

int main(int argc, char** argv) {
  using namespace nqueens::cli;
  std::ios::sync_with_stdio(false);  // lets std::cin tell how much input is waiting
  try {
    if (argc <= 1) {
      answer_judge_input();
    } else {
      carry_out(parse_arguments({argv + 1, argv + argc}));
    }
    return 0;
  } catch (const UsageError& error) {
    std::fprintf(stderr, "nqueens: %s (see nqueens --help)\n", error.what());
    return 2;
  } catch (const std::bad_alloc&) {
    std::fputs("nqueens: out of memory\n", stderr);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "nqueens: %s\n", error.what());
  }
  return 1;
}
