#include "cli.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <map>
#include <thread>

#include "arguments.hpp"
#include "boards.hpp"
#include "nqueens/pass_avx2.hpp"
#include "progress.hpp"
#include "streams.hpp"
#include "workers.hpp"

namespace nqueens::cli {

namespace {

void print_counts(const Request& request) {
  const unsigned threads =
      request.threads.value_or(std::max(1U, std::thread::hardware_concurrency()));
  std::map<int, std::uint64_t> counts;
  for (const int n : request.sizes) {
    if (counts.count(n) == 0) {
      ProgressLine line(n);
      counts[n] = count_part(n, request.part.value_or(Part{}), threads,
                             [&line](double share_done) { line.update(share_done); });
    }
    print(std::to_string(counts[n]) + '\n');
  }
}

void carry_out(const Request& request) {
  switch (request.action) {
    case Action::count:
      return print_counts(request);
    case Action::show:
      return print_boards(request.sizes.front());
    case Action::help:
      return print(help_text);
    case Action::version:
      return print(std::string("nqueens " NQUEENS_VERSION " (") + detail::fastest_pass().name() +
                   " pass)\n");
  }
}

}  // namespace

int run(const std::vector<std::string>& arguments) {
  try {
    carry_out(parse_arguments(arguments));
    return 0;
  } catch (const UsageError& error) {
    std::fprintf(stderr, "nqueens: %s (see nqueens --help)\n", error.what());
    return 2;
  }
}

void prompt_if_terminal() {
#ifdef _WIN32
  const char* end_of_input = "Ctrl-Z and Enter";
#else
  const char* end_of_input = "Ctrl-D";
#endif
  if (!is_terminal(stdin)) return;
  std::fprintf(stderr, "Type N, or a count and that many sizes; end with Enter, then %s.\n",
               end_of_input);
}

}  // namespace nqueens::cli
