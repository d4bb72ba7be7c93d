// Prints the solutions.
#pragma once

namespace nqueens::cli {

enum class Style { boards, columns };

// Streams the solutions, ordered by the queens' columns from the top row down.
void print_solutions(int n, Style style);

}  // namespace nqueens::cli
