#include "arguments.hpp"

#include <map>

#include "options.hpp"
#include "words.hpp"

namespace nqueens::cli {

namespace {

template <class Entry>
const Entry* find_named(const std::vector<Entry>& entries, const std::string& name) {
  for (const Entry& entry : entries) {
    if (entry.name == name) return &entry;
  }
  return nullptr;
}

// The command line, sorted but not yet checked as a whole.
struct Words {
  std::vector<const Command*> commands;
  std::map<const Option*, std::string> options;  // with their values
  std::vector<std::string> operands;
};

Words sort_words(const std::vector<std::string>& arguments) {
  Words words;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const std::string word = arguments[i] == "-h" ? "--help" : arguments[i];
    if (word.size() < 2 || word[0] != '-' || starts_like_number(word)) {
      words.operands.push_back(word);
      continue;
    }
    if (const Command* command = find_named(commands(), word)) {
      words.commands.push_back(command);
      continue;
    }
    const std::size_t equals = word.find('=');
    const Option* option = find_named(options(), word.substr(0, equals));
    const bool has_equals = equals != std::string::npos;
    if (option == nullptr || (has_equals && option->value.empty()))
      throw UsageError("unknown option " + quote(word));
    std::string value;
    if (has_equals) {
      value = word.substr(equals + 1);
    } else if (!option->value.empty()) {
      if (++i == arguments.size()) throw UsageError(word + " needs a value");
      value = arguments[i];
    }
    const bool is_new = words.options.emplace(option, value).second;
    if (!is_new) throw UsageError(option->name + " is given twice");
  }
  return words;
}

const Command& chosen_command(const std::vector<const Command*>& given) {
  for (const Command* command : given) {
    if (command->action == Action::help) return *command;
  }
  if (given.size() > 1) throw UsageError(given[0]->name + " does not go with " + given[1]->name);
  return given.empty() ? commands().front() : *given.front();
}

void require_fit(const Option& option, Action action) {
  if (option.actions.count(action) != 0) return;
  std::string names;
  for (const Command& command : commands()) {
    if (option.actions.count(command.action) == 0) continue;
    if (!names.empty()) names += " or ";
    names += command.name.empty() ? quote("nqueens " + command.usage) : command.name;
  }
  throw UsageError(option.name + " goes only with " + names);
}

void take_operands(Request& request, const Command& command,
                   const std::vector<std::string>& words) {
  if (command.operands == Operands::paths) {
    request.files = words;
    return;
  }
  if (command.operands == Operands::none && !words.empty())
    throw UsageError(command.name + " takes no other argument");
  if (command.operands == Operands::one_size && words.size() != 1)
    throw UsageError(command.name + " takes one board size");
  if (command.operands == Operands::sizes && words.empty())
    throw UsageError("no board size given; options do not apply to piped input");
  for (const std::string& word : words) request.sizes.push_back(parse_size(word));
}

void require_consistent(const Request& request) {
  if (request.action == Action::sum && request.threads && !request.is_unique)
    throw UsageError("--sum takes --threads only with --unique");
  if (request.action == Action::record && !request.part) throw UsageError("--record needs --part");
  if (request.is_unique && request.part)
    throw UsageError("--unique cannot be counted with --part; give it to --sum");
}

}  // namespace

Request parse_arguments(const std::vector<std::string>& arguments) {
  const Words words = sort_words(arguments);
  const Command& command = chosen_command(words.commands);
  Request request;
  request.action = command.action;
  request.pass = default_pass();
  if (command.action == Action::help) return request;
  for (const auto& [option, value] : words.options) {
    require_fit(*option, command.action);
    option->apply(request, value);
  }
  take_operands(request, command, words.operands);
  require_consistent(request);
  return request;
}

}  // namespace nqueens::cli
