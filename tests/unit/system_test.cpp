// A container's CPU quota, on files that stand in for the kernel's.
#include "cli/system.hpp"

#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <string>

#include "support/catch.hpp"

TEST_CASE("the CPU quota is the least of the group's and those above it") {
  using Text = std::string;
  const auto [membership, root, outer, inner, cpus] =
      GENERATE(table<Text, Text, Text, Text, unsigned>({
          {"0::/\n", "200000 100000\n", "", "100000 100000\n", 2},
          {"0::/\n", "150000 100000\n", "", "", 2},
          {"0::/\n", "1000 100000\n", "", "", 1},
          {"0::/\n", "max 100000\n", "", "", 0},
          {"0::/outer/inner\n", "", "max 100000\n", "300000 50000\n", 6},
          {"1:cpu:/\n0::/outer/inner\n", "", "400000 100000\n", "800000 100000\n", 4},
          {"0::/outer/inner\n", "", "", "", 0},
          {"1:cpu:/\n", "200000 100000\n", "", "", 0},
      }));
  const auto mount =
      std::filesystem::temp_directory_path() / ("nqueens-cgroup-" + std::to_string(getpid()));
  std::filesystem::create_directories(mount / "outer/inner");
  std::ofstream(mount / "membership") << membership;
  if (!root.empty()) std::ofstream(mount / "cpu.max") << root;
  if (!outer.empty()) std::ofstream(mount / "outer/cpu.max") << outer;
  if (!inner.empty()) std::ofstream(mount / "outer/inner/cpu.max") << inner;
  CAPTURE(membership, root, outer, inner);
  CHECK(nqueens::cli::cpu_quota(mount / "membership", mount).value_or(0) == cpus);
  std::filesystem::remove_all(mount);
}
