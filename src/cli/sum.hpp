// Reads records from files and folders, and adds them up.
#pragma once

#include <string>
#include <vector>

#include "ledger.hpp"

namespace nqueens::cli {

// A folder stands for the files in it, and "-" for stdin. Throws std::runtime_error, with a
// one-line message, if there is no total.
Sum sum_records(const std::vector<std::string>& paths);

}  // namespace nqueens::cli
