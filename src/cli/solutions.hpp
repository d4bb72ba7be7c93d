// Prints the solutions.
#pragma once

namespace nqueens::cli {

enum class Style { boards, columns };

// Prints each solution as it is found, ordered by the queens' columns from the top row down.
void print_solutions(int n, Style style);

}  // namespace nqueens::cli
