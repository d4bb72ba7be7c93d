// Projects a count's time from a seeded sample of its work.
#pragma once

#include <optional>
#include <string>
#include <vector>

struct Sampler {
  std::string program;
  std::string pass;
};

// Prints one line. All samplers get the same units, and must find the same solutions in them.
void print_projection(int n, std::vector<Sampler> samplers, const std::optional<Sampler>& baseline);
