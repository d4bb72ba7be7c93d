// A container's CPU quota, on files that stand in for the kernel's.
#include "cli/system.hpp"

#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <string>

#include "support/catch.hpp"

TEST_CASE("the CPU quota is the least of the group's and those above it") {
  using Text = std::string;
  const auto [membership, root, outer, inner, cpus] =
      GENERATE(table<Text, Text, Text, Text, unsigned>({
          {"0::/\n", "200000 100000\n", "", "100000 100000\n", 2},
          {"0::/\n", "100001 100000\n", "", "", 2},
          {"0::/\n", "100000 100000\n", "", "", 1},
          {"0::/\n", "1000 100000\n", "", "", 1},
          {"0::/\n", "max 100000\n", "", "", 0},
          {"0::/\n", "900000000 1000\n", "", "", 0},
          {"0::/outer/inner\n", "", "max 100000\n", "50000 50000\n", 1},
          {"1:cpu:/\n0::/outer/inner\n", "", "100000 100000\n", "800000 100000\n", 1},
          {"0::/outer/inner\n", "", "800000 100000\n", "100000 100000\n", 1},
          {"0::/outer/inner\n", "", "", "", 0},
          {"1:cpu:/\n", "100000 100000\n", "", "", 0},
      }));
  const auto top =
      std::filesystem::temp_directory_path() / ("nqueens-cgroup-" + std::to_string(getpid()));
  const unsigned without_quota = nqueens::cli::allowed_cpus(top);
  const auto mount = top / "sys/fs/cgroup";
  std::filesystem::create_directories(mount / "outer/inner");
  std::filesystem::create_directories(top / "proc/self");
  std::ofstream(top / "proc/self/cgroup") << membership;
  if (!root.empty()) std::ofstream(mount / "cpu.max") << root;
  if (!outer.empty()) std::ofstream(mount / "outer/cpu.max") << outer;
  if (!inner.empty()) std::ofstream(mount / "outer/inner/cpu.max") << inner;
  CAPTURE(membership, root, outer, inner);
  CHECK(nqueens::cli::allowed_cpus(top) ==
        (cpus == 0 ? without_quota : std::min(cpus, without_quota)));
  std::filesystem::remove_all(top);
}
