// What a local run has and a judge does not.
#pragma once

#include <string>
#include <vector>

namespace nqueens::cli {

// Carries out a command line. Returns the exit status, or throws if the run fails.
int run(const std::vector<std::string>& arguments);

// Says what to type, if the judge input is about to be read from a keyboard.
void prompt_if_terminal();

}  // namespace nqueens::cli
