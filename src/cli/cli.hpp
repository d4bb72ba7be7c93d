// What a local run has and a judge does not.
#pragma once

#include <string>
#include <vector>

namespace nqueens::cli {

using PrintCounts = void (*)(const std::vector<int>& sizes);

// Carries out a command line and returns the exit status. With no arguments it gives the judge
// input on stdin to `print_counts`, so piped input takes the code that a judge runs.
int run(const std::vector<std::string>& arguments, PrintCounts print_counts);

}  // namespace nqueens::cli
