// Runs the counts that a request asks for, on threads and with a progress line.
#pragma once

#include <cstdint>

#include "arguments.hpp"
#include "progress.hpp"
#include "records/record.hpp"

namespace nqueens::cli {

// Both end the program, with a message, as soon as one of their threads fails.
Record count_part(const Request& request, int n, detail::Part part, ProgressLine& line);
std::uint64_t unique_among(const Request& request, int n, std::uint64_t solutions);

}  // namespace nqueens::cli
