// Draws the solutions.
#pragma once

namespace nqueens::cli {

// Prints each solution as it is found, ordered by the queens' columns from the top row down.
void print_boards(int n);

}  // namespace nqueens::cli
