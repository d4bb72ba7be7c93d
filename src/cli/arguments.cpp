#include "arguments.hpp"

#include <cctype>
#include <cstdint>
#include <set>

#include "judge_input.hpp"

namespace nqueens::cli {

const char* const help_text =
    R"(Counts the ways to put N non-attacking queens on an N x N board, for N from 1 to 28.

Usage: nqueens [--threads K] [--part I/K] N...
       nqueens --show N
       nqueens < INPUT      judge input: one lone N, or a count C and then C sizes

Options:
  --threads K   count on K threads (default: all cores)
  --part I/K    print only share I of K; the K shares add up to the count,
                provided that they all come from the same version
  --pass NAME   force portable, avx2 or neon (default: the fastest)
  --show N      print every solution as a board
  --version     print the version and the pass in use
  -h, --help    print this text

Examples:
  nqueens 8 12 18             three counts, one per line
  nqueens --part 3/16 21      one sixteenth of the work for N = 21
  nqueens --show 8 | head -8  the first solution for N = 8
  echo 3 1 2 8 | nqueens      Algospot's sample

Exit status: 0 done, 1 bad input or a failure, 2 bad arguments.
)";

namespace {

constexpr std::uint32_t max_threads = 4096;

std::uint32_t parse_number(const std::string& text, const std::string& role, std::uint32_t most) {
  if (!is_number_within(text, 1, static_cast<int>(most))) {
    throw UsageError(role + " must be a whole number from 1 to " + std::to_string(most) + ", not " +
                     quote(text));
  }
  return std::stoi(text);
}

int parse_size(const std::string& text) {
  return static_cast<int>(parse_number(text, "a board size", max_board_size));
}

Part parse_part(const std::string& text) {
  const std::size_t slash = text.find('/');
  if (slash == std::string::npos)
    throw UsageError("--part takes I/K, as in 3/16, not " + quote(text));
  const std::uint32_t parts = parse_number(text.substr(slash + 1), "K in --part I/K", max_parts);
  return {parse_number(text.substr(0, slash), "I in --part I/K", parts), parts};
}

std::string lower_case(std::string text) {
  for (char& letter : text)
    letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  return text;
}

const detail::Pass* parse_pass(const std::string& text) {
  std::string names;
  for (const detail::Pass* pass : detail::supported_passes()) {
    if (lower_case(pass->name()) == lower_case(text)) return pass;
    names += (names.empty() ? "" : " and ") + lower_case(pass->name());
  }
  throw UsageError("no pass " + quote(text) + " here: on this CPU, this program has " + names);
}

bool is_option(const std::string& argument) {
  return argument.size() > 1 && argument[0] == '-' && (argument[1] < '0' || argument[1] > '9');
}

Action choose_action(const Request& request, const std::set<std::string>& options) {
  if (options.count("--help") + options.count("-h") != 0) return Action::help;
  if (options.count("--version") != 0) {
    if (options.size() == 1 && request.sizes.empty()) return Action::version;
    throw UsageError("--version takes no other argument");
  }
  if (options.count("--show") != 0) {
    if (options.size() == 1 && request.sizes.size() == 1) return Action::show;
    throw UsageError("--show takes one board size and no other argument");
  }
  if (request.sizes.empty())
    throw UsageError("no board size given; options do not apply to piped input");
  return Action::count;
}

}  // namespace

Request parse_arguments(const std::vector<std::string>& arguments) {
  Request request;
  std::set<std::string> options;
  for (auto argument = arguments.begin(); argument != arguments.end(); ++argument) {
    if (!is_option(*argument)) {
      request.sizes.push_back(parse_size(*argument));
      continue;
    }
    const std::size_t equals = argument->find('=');
    const std::string name = argument->substr(0, equals);
    const auto value = [&] {
      if (equals != std::string::npos) return argument->substr(equals + 1);
      if (++argument == arguments.end()) throw UsageError(name + " needs a value");
      return *argument;
    };
    if (!options.insert(name).second) throw UsageError(name + " is given twice");
    if (name == "--threads") {
      request.threads = parse_number(value(), name, max_threads);
    } else if (name == "--part") {
      request.part = parse_part(value());
    } else if (name == "--pass") {
      request.pass = parse_pass(value());
    } else if (name == "--show") {
      request.sizes.push_back(parse_size(value()));
    } else if (*argument != "--help" && *argument != "-h" && *argument != "--version") {
      throw UsageError("unknown option " + quote(*argument));
    }
  }
  request.action = choose_action(request, options);
  return request;
}

}  // namespace nqueens::cli
