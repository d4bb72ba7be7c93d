#include "arguments.hpp"

#include <algorithm>
#include <cctype>
#include <cstdint>
#include <set>

#include "nqueens/limits.hpp"
#include "words.hpp"

namespace nqueens::cli {

const char* const help_text =
    R"(Counts the ways to put N non-attacking queens on an N x N board, N from 1 to 28.

Usage: nqueens [OPTION]... N...  print one count per line
       nqueens < INPUT           judge input: one lone N, or C and then C sizes
       nqueens --show|--list N   print every solution as a board, or as columns
       nqueens --resume N        a long count: saves its parts, goes on if rerun
       nqueens --missing N       print the parts that --resume has not yet saved
       nqueens --save N          save the records on stdin where --resume does
       nqueens --sum [PATH...]   check and add up records in files or folders
       nqueens --version|--help  print the version and pass in use, or this text
Options:
  --unique      count up to rotation and reflection; also with --resume, --sum
  --threads K   count on up to K threads (default: the CPUs that it may use)
  --parts K     cut a long count into K parts (default: as suits N)
  --part I/K    print only share I of K; the K shares add up to the count
  --record      with --part, print the share as a record for --sum or --save
  --pass NAME   force portable, avx2, avx512 or neon (default: the fastest)
Examples:
  nqueens 8 12 18                  three counts
  echo 3 1 2 8 | nqueens           Algospot's sample
  nqueens --part 3/16 --record 21  one sixteenth of the work for N = 21

Exit status: 0 done, 1 bad input or a failure, 2 bad arguments.
)";

namespace {

constexpr std::uint32_t max_threads = 4096;
constexpr std::uint32_t max_parts = 1'000'000'000;

std::uint32_t parse_number(const std::string& text, const std::string& role, std::uint32_t most) {
  if (const std::optional<int> number = to_number(text, 1, static_cast<int>(most))) return *number;
  throw UsageError(role + " must be a whole number from 1 to " + std::to_string(most) + ", not " +
                   quote(text));
}

int parse_size(const std::string& text) {
  return static_cast<int>(parse_number(text, "a board size", max_board_size));
}

detail::Part parse_part(const std::string& text) {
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
    names += (names.empty() ? "" : ", ") + lower_case(pass->name());
  }
  throw UsageError("no pass " + quote(text) + " here: on this CPU, this program has " + names);
}

bool is_option(const std::string& argument) {
  return argument.size() > 1 && argument[0] == '-' && (argument[1] < '0' || argument[1] > '9');
}

// An option that chooses the action, and all that may go with it.
struct Command {
  const char* name;
  Action action;
  std::size_t sizes;
  std::vector<std::string> options;
};

void require_fit(const Command& command, const Request& request, std::set<std::string> options) {
  std::string allowed = command.sizes == 1 ? "one board size, " : "";
  if (command.action == Action::sum) allowed = "files, ";
  options.erase(command.name);
  for (const std::string& option : command.options) {
    options.erase(option);
    allowed += option + ", ";
  }
  if (options.empty() && request.sizes.size() == command.sizes) return;
  throw UsageError(command.name + (" takes " + allowed) +
                   (allowed.empty() ? "no other argument" : "and nothing else"));
}

Action choose_action(const Request& request, const std::set<std::string>& options) {
  const auto has = [&](const std::string& name) { return options.count(name) != 0; };
  if (has("--help") || has("-h")) return Action::help;
  if (has("--sum") && has("--threads") && !has("--unique"))
    throw UsageError("--sum takes --threads only with --unique");
  const Command commands[] = {
      {"--version", Action::version, 0, {}},
      {"--sum", Action::sum, 0, {"--unique", "--threads"}},
      {"--show", Action::show, 1, {}},
      {"--list", Action::list, 1, {}},
      {"--resume", Action::resume, 1, {"--parts", "--threads", "--pass", "--unique"}},
      {"--missing", Action::missing, 1, {"--parts"}},
      {"--save", Action::save, 1, {"--parts"}}};
  for (const Command& command : commands) {
    if (!has(command.name)) continue;
    require_fit(command, request, options);
    return command.action;
  }
  if (has("--parts")) throw UsageError("--parts needs --resume; for one part, use --part I/K");
  if (request.sizes.empty())
    throw UsageError("no board size given; options do not apply to piped input");
  if (has("--unique") && has("--part"))
    throw UsageError("--unique cannot be counted with --part; give it to --sum");
  if (has("--record") && !has("--part")) throw UsageError("--record needs --part");
  return has("--record") ? Action::record : Action::count;
}

}  // namespace

Request parse_arguments(const std::vector<std::string>& arguments) {
  const std::set<std::string> flags = {"--help",   "-h",       "--version", "--record", "--sum",
                                       "--unique", "--resume", "--missing", "--save"};
  const bool is_sum = std::count(arguments.begin(), arguments.end(), "--sum") != 0;
  Request request;
  std::set<std::string> options;
  for (auto argument = arguments.begin(); argument != arguments.end(); ++argument) {
    if (!is_option(*argument)) {
      is_sum ? request.files.push_back(*argument) : request.sizes.push_back(parse_size(*argument));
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
    } else if (name == "--parts") {
      request.parts = parse_number(value(), "the number of parts", max_parts);
    } else if (name == "--part") {
      request.part = parse_part(value());
    } else if (name == "--pass") {
      request.pass = parse_pass(value());
    } else if (name == "--show" || name == "--list") {
      request.sizes.push_back(parse_size(value()));
    } else if (flags.count(*argument) == 0) {
      throw UsageError("unknown option " + quote(*argument));
    }
  }
  request.is_unique = options.count("--unique") != 0;
  request.action = choose_action(request, options);
  return request;
}

}  // namespace nqueens::cli
