#include "cli.hpp"

#include <cstdint>
#include <cstdio>
#include <map>

#include "arguments.hpp"
#include "counts.hpp"
#include "judge_input.hpp"
#include "print.hpp"
#include "progress.hpp"
#include "record.hpp"
#include "solutions.hpp"
#include "sum.hpp"
#include "system.hpp"

namespace nqueens::cli {

namespace {

#ifdef _WIN32
const char* const end_of_input = "Ctrl-Z and Enter";
#else
const char* const end_of_input = "Ctrl-D";
#endif

std::string answer(const Request& request, int n) {
  ProgressLine line(n);
  const Means means = {*request.pass, request.threads.value_or(allowed_cpus()),
                       [&line](double share_done) { line.update(share_done); }};
  if (request.action == Action::unique) return std::to_string(count_unique(n, means));
  const std::uint64_t share = count_part(n, request.part, means);
  if (request.action == Action::count) return std::to_string(share);
  return format_record({NQUEENS_VERSION, n, request.part, request.pass->name(), share});
}

void answer_sizes(const Request& request) {
  std::map<int, std::string> answers;
  for (const int n : request.sizes) {
    if (answers.count(n) == 0) answers[n] = answer(request, n);
    print(answers[n] + '\n');
  }
}

void print_sum(const std::vector<std::string>& files) {
  if (files.empty() && is_terminal(Stream::input))
    std::fprintf(stderr, "Paste the records, then type %s.\n", end_of_input);
  const Sum sum = sum_records(files.empty() ? std::vector<std::string>{"-"} : files);
  print(std::to_string(sum.total) + '\n');
  if (sum.confirmed == 0) return;
  std::fprintf(stderr, "nqueens: %s of %s parts confirmed by an equal share\n",
               std::to_string(sum.confirmed).c_str(), std::to_string(sum.parts).c_str());
}

void carry_out(const Request& request) {
  switch (request.action) {
    case Action::count:
    case Action::record:
    case Action::unique:
      return answer_sizes(request);
    case Action::show:
      return print_solutions(request.sizes.front(), Style::boards);
    case Action::list:
      return print_solutions(request.sizes.front(), Style::columns);
    case Action::sum:
      return print_sum(request.files);
    case Action::help:
      return print(help_text);
    case Action::version:
      return print(std::string("nqueens " NQUEENS_VERSION " (") + detail::fastest_pass().name() +
                   " pass)\n");
  }
}

void answer_judge_input(PrintCounts print_counts) {
  const bool is_typed = is_terminal(Stream::input);
  if (is_typed) {
    std::fprintf(stderr, "Type a number of cases and that many sizes, or one size, Enter and %s.\n",
                 end_of_input);
  }
  Reader input;
  const std::vector<int> sizes = read_sizes(input);
  print_counts(sizes);
  // After "0" cases, the reader already stands on the surplus.
  if (!sizes.empty() && (is_typed || input.next().word.empty())) return;
  const std::string cases = "no more than " + std::to_string(sizes.size()) + " case(s)";
  std::fprintf(stderr, "nqueens: warning: %s; ignoring the rest of the input\n",
               input.expected(cases).what());
}

}  // namespace

int run(const std::vector<std::string>& arguments, PrintCounts print_counts) {
  try {
    arguments.empty() ? answer_judge_input(print_counts) : carry_out(parse_arguments(arguments));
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

}  // namespace nqueens::cli
