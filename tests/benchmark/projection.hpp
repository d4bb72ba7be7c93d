// Projects a count's time from a seeded sample of its work.
#pragma once

#include <string>
#include <vector>

// Prints one line. A second sampler is a baseline: it gets the same units, and must find the same
// solutions in them.
void print_projection(int n, const std::vector<std::string>& samplers);
