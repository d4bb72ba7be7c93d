// The commands that make, keep or add up a count's records. ../README.md says what each does.
#pragma once

#include "../arguments.hpp"

namespace nqueens::cli {

void print_records(const Request& request);
void print_sum(const Request& request);
void resume(const Request& request);
void print_missing_parts(const Request& request);
void save_input(const Request& request);

}  // namespace nqueens::cli
