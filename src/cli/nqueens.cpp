// The `nqueens` program: carries out a command line, or else answers judge input.
#include <array>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <functional>

#include "arguments.hpp"
#include "judge_input.hpp"
#include "nqueens/parallel.hpp"
#include "print.hpp"
#include "progress.hpp"
#include "record.hpp"
#include "solutions.hpp"
#include "sum.hpp"
#include "system.hpp"

namespace nqueens::cli { namespace {

#ifdef _WIN32
const char* const end_of_input = "Ctrl-Z and Enter";
#else
const char* const end_of_input = "Ctrl-D";
#endif

// Shows a count's progress, and ends the program as soon as one of its threads fails.
class Watch final : public detail::Observer {
 public:
  explicit Watch(int n) : line_(n) {}

  void on_progress(double share_done) override { line_.update(share_done); }

  void on_failure(const std::exception_ptr& failure, std::size_t threads) noexcept override {
    line_.erase();
    try {
      std::rethrow_exception(failure);
    } catch (const std::bad_alloc&) {
      std::fprintf(stderr, "nqueens: out of memory%s\n",
                   threads > 1 ? " (each thread needs its own: try fewer --threads)" : "");
    } catch (const std::exception& error) {
      std::fprintf(stderr, "nqueens: %s\n", error.what());
    }
    std::_Exit(1);
  }

 private:
  ProgressLine line_;
};

detail::CountSettings settings_for(const Request& request, Watch& watch) {
  return {*request.pass, request.threads ? *request.threads : allowed_cpus(), watch};
}

std::uint64_t unique_among(const Request& request, int n, std::uint64_t solutions) {
  Watch watch(n);
  return detail::unique_among(n, solutions, settings_for(request, watch));
}

std::uint64_t count_share(const Request& request, int n) {
  Watch watch(n);
  return detail::count_part(n, request.part, settings_for(request, watch));
}

std::string answer(const Request& request, int n) {
  const std::uint64_t share = count_share(request, n);
  if (request.action == Action::unique) return std::to_string(unique_among(request, n, share));
  if (request.action == Action::count) return std::to_string(share);
  return format_record({NQUEENS_VERSION, n, request.part, request.pass->name(), share});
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

void print_sum(const Request& request) {
  const std::vector<std::string>& files = request.files;
  if (files.empty() && is_terminal(Stream::input))
    std::fprintf(stderr, "Paste the records, then type %s.\n", end_of_input);
  const Sum sum = sum_records(files.empty() ? std::vector<std::string>{"-"} : files);
  const bool is_unique = request.action == Action::sum_unique;
  print(std::to_string(is_unique ? unique_among(request, sum.n, sum.total) : sum.total) + '\n');
  if (!sum.skipped.empty()) std::fprintf(stderr, "nqueens: skipped %s\n", sum.skipped.c_str());
  if (sum.confirmed == 0) return;
  std::fprintf(stderr, "nqueens: %s of %s parts confirmed by an equal share from another pass\n",
               std::to_string(sum.confirmed).c_str(), std::to_string(sum.parts).c_str());
}

void carry_out(const Request& request) {
  switch (request.action) {
    case Action::count:
    case Action::record:
    case Action::unique:
      return print_answers(request.sizes, [&](int n) { return answer(request, n); });
    case Action::show:
      return print_solutions(request.sizes.front(), Style::boards);
    case Action::list:
      return print_solutions(request.sizes.front(), Style::columns);
    case Action::sum:
    case Action::sum_unique:
      return print_sum(request);
    case Action::help:
      return print(help_text);
    case Action::version:
      return print(std::string("nqueens " NQUEENS_VERSION " (") + detail::fastest_pass().name() +
                   " pass)\n");
  }
}

void answer_judge_input() {
  const bool is_typed = is_terminal(Stream::input);
  if (is_typed) {
    std::fprintf(stderr, "Type a number of cases and that many sizes, or one size, Enter and %s.\n",
                 end_of_input);
  }
  JudgeInput input(stdin);
  const std::vector<int> sizes = input.read_sizes();
  print_answers(sizes, [](int n) { return std::to_string(count_solutions(n)); });
  // After "0" cases the surplus is typed already.
  if (is_typed && !sizes.empty()) return;
  if (const std::optional<std::string> surplus = input.find_surplus())
    std::fprintf(stderr, "nqueens: warning: %s; ignoring the rest of the input\n",
                 surplus->c_str());
}

}}  // namespace nqueens::cli

int main(int argc, char** argv) {
  using namespace nqueens::cli;
  try {
    argc <= 1 ? answer_judge_input() : carry_out(parse_arguments({argv + 1, argv + argc}));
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
