#include "cli.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <map>
#include <thread>

#include "arguments.hpp"
#include "boards.hpp"
#include "counts.hpp"
#include "judge_input.hpp"
#include "progress.hpp"
#include "streams.hpp"

namespace nqueens::cli {

namespace {

void count_sizes(const Request& request) {
  const unsigned threads =
      request.threads.value_or(std::max(1U, std::thread::hardware_concurrency()));
  std::map<int, std::uint64_t> counts;
  for (const int n : request.sizes) {
    if (counts.count(n) == 0) {
      ProgressLine line(n);
      counts[n] = count_part(
          n, request.part.value_or(Part{}),
          {*request.pass, threads, [&line](double share_done) { line.update(share_done); }});
    }
    print(std::to_string(counts[n]) + '\n');
  }
}

void carry_out(const Request& request) {
  switch (request.action) {
    case Action::count:
      return count_sizes(request);
    case Action::show:
      return print_boards(request.sizes.front());
    case Action::help:
      return print(help_text);
    case Action::version:
      return print(std::string("nqueens " NQUEENS_VERSION " (") + detail::fastest_pass().name() +
                   " pass)\n");
  }
}

void answer_judge_input(PrintCounts print_counts) {
#ifdef _WIN32
  const char* end_of_input = "Ctrl-Z and Enter";
#else
  const char* end_of_input = "Ctrl-D";
#endif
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
