// Turns the command line into a checked request.
#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "nqueens/part.hpp"
#include "nqueens/pass/supported.hpp"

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
  detail::Part part = detail::whole_count;
  const detail::Pass* pass = &detail::fastest_pass();
};

// Throws UsageError, with a one-line message.
Request parse_arguments(const std::vector<std::string>& arguments);

extern const char* const help_text;

}  // namespace nqueens::cli
