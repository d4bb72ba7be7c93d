// Every command and option of the program, each listed once.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "arguments.hpp"

namespace nqueens::cli {

enum class Operands { none, one_size, sizes, paths };

struct Command {
  std::string name;  // empty for the default command, which counts
  Action action;
  Operands operands;
  std::string usage;  // what follows the name
  std::string help;
};

struct Option {
  std::string name;
  std::string value;  // its name in the help; empty if the option takes none
  std::string help;
  std::set<Action> actions;  // that take the option
  void (*apply)(Request&, const std::string& value);
};

const std::vector<Command>& commands();  // the default command first
const std::vector<Option>& options();
std::string help_text();

const detail::Pass* default_pass();

// Throws UsageError.
int parse_size(const std::string& text);

}  // namespace nqueens::cli
