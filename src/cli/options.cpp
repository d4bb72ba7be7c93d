#include "options.hpp"

#include <cctype>
#include <cstdint>

#include "nqueens/base/board_size.hpp"
#include "nqueens/pass/supported.hpp"
#include "words.hpp"

namespace nqueens::cli {

namespace {

constexpr std::uint32_t max_threads = 4096;
constexpr std::uint32_t max_parts = 1'000'000'000;

std::uint32_t parse_number(const std::string& text, const std::string& role, std::uint32_t most) {
  if (const std::optional<int> number = to_number(text, 1, static_cast<int>(most))) return *number;
  throw UsageError(role + " must be a whole number from 1 to " + std::to_string(most) + ", not " +
                   quote(text));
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

std::string help_line(std::string left, std::size_t width, const std::string& right) {
  left.resize(width, ' ');
  return "  " + left + right + '\n';
}

}  // namespace

const detail::Pass* default_pass() { return &detail::fastest_pass(); }

int parse_size(const std::string& text) {
  return static_cast<int>(parse_number(text, "a board size", max_board_size));
}

const std::vector<Command>& commands() {
  static const std::vector<Command> all = {
      {"", Action::count, Operands::sizes, "N...", "print one count per line"},
      {"--show", Action::show, Operands::one_size, "N", "print every solution as a board"},
      {"--list", Action::list, Operands::one_size, "N", "print every solution as columns"},
      {"--resume", Action::resume, Operands::one_size, "N",
       "a long count: saves its parts, goes on if rerun"},
      {"--missing", Action::missing, Operands::one_size, "N",
       "print the parts that --resume has not yet saved"},
      {"--record", Action::record, Operands::sizes, "N...",
       "with --part, print a record for --save or --sum"},
      {"--save", Action::save, Operands::one_size, "N",
       "save the records on stdin where --resume does"},
      {"--sum", Action::sum, Operands::paths, "[PATH...]",
       "check and add up records in files or folders"},
      {"--version", Action::version, Operands::none, "", "print the version and the pass in use"},
      {"--help", Action::help, Operands::none, "", "print this text"}};
  return all;
}

const std::vector<Option>& options() {
  using Text = const std::string&;
  static const std::vector<Option> all = {
      {"--unique",
       "",
       "count up to rotation and reflection; also with --resume, --sum",
       {Action::count, Action::resume, Action::sum},
       [](Request& request, Text /*none*/) { request.is_unique = true; }},
      {"--threads",
       "K",
       "count on up to K threads (default: the CPUs that it may use)",
       {Action::count, Action::record, Action::resume, Action::sum},
       [](Request& request, Text k) {
         request.threads = parse_number(k, "the number of threads", max_threads);
       }},
      {"--parts",
       "K",
       "cut a long count into K parts (default: as suits N)",
       {Action::resume, Action::missing, Action::save},
       [](Request& request, Text k) {
         request.parts = parse_number(k, "the number of parts", max_parts);
       }},
      {"--part",
       "I/K",
       "count only part I of K; the K results add up to the count",
       {Action::count, Action::record},
       [](Request& request, Text part) { request.part = parse_part(part); }},
      {"--pass",
       "NAME",
       "force portable, avx2, avx512 or neon (default: the fastest)",
       {Action::count, Action::record, Action::resume},
       [](Request& request, Text name) { request.pass = parse_pass(name); }}};
  return all;
}

std::string help_text() {
  constexpr std::size_t command_width = 26;
  constexpr std::size_t option_width = 14;
  std::string text =
      "Counts the ways to put N non-attacking queens on an N x N board, N from 1 to " +
      std::to_string(max_board_size) + ".\nUsage:\n";
  text +=
      help_line("nqueens < INPUT", command_width, "judge input: one lone N, or C and then C sizes");
  for (const Command& command : commands()) {
    const std::string name = command.name.empty() ? "[OPTION]..." : command.name;
    text += help_line("nqueens " + name + ' ' + command.usage, command_width, command.help);
  }
  text += "Options:\n";
  for (const Option& option : options())
    text += help_line(option.name + ' ' + option.value, option_width, option.help);
  return text + R"(Examples:
  echo 3 1 2 8 | nqueens           Algospot's sample
  nqueens --part 3/16 --record 21  one sixteenth of the work for N = 21
Exit status: 0 done, 1 bad input or a failure, 2 bad arguments.
)";
}

}  // namespace nqueens::cli
