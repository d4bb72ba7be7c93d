// Turns the command line into a checked request.
#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "nqueens/pass/pass.hpp"
#include "nqueens/work/part.hpp"

namespace nqueens::cli {

struct UsageError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

enum class Action { count, record, show, list, sum, resume, missing, save, help, version };

struct Request {
  Action action = Action::count;
  std::vector<int> sizes;
  std::vector<std::string> files;
  bool is_unique = false;
  std::optional<unsigned> threads;
  std::optional<std::uint32_t> parts;
  std::optional<detail::Part> part;
  const detail::Pass* pass = nullptr;  // parse_arguments() always sets it
};

// Throws UsageError, with a one-line message.
Request parse_arguments(const std::vector<std::string>& arguments);

}  // namespace nqueens::cli
