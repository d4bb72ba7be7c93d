#include "system.hpp"

#include <algorithm>
#include <cstdint>
#include <fstream>
#include <optional>
#include <thread>

#ifdef _WIN32
#include <io.h>
#include <windows.h>
#else
#include <sched.h>
#include <sys/ioctl.h>
#include <unistd.h>
#endif

namespace nqueens::cli {

namespace {

unsigned cpus_in_affinity() {
#ifdef __linux__
  cpu_set_t allowed[16];  // for up to 16,384 CPUs
  if (sched_getaffinity(0, sizeof allowed, allowed) == 0)
    return CPU_COUNT_S(sizeof allowed, allowed);
#elif defined(_WIN32)
  DWORD_PTR allowed = 0;
  DWORD_PTR all = 0;
  if (GetProcessAffinityMask(GetCurrentProcess(), &allowed, &all) && allowed != all) {
    unsigned cpus = 0;
    for (; allowed != 0; allowed &= allowed - 1) ++cpus;
    return cpus;
  }
#endif
  return std::max<unsigned>(1, std::thread::hardware_concurrency());
}

// The least quota, in CPUs rounded up, of this process's group and those above it.
std::optional<unsigned> cpu_quota(const std::string& root) {
  const std::string mount = root + "/sys/fs/cgroup";
  std::ifstream lines(root + "/proc/self/cgroup");
  std::string line;
  while (std::getline(lines, line) && line.rfind("0::/", 0) != 0) {
  }
  if (!lines) return {};
  std::optional<unsigned> least;
  for (std::string group = line.substr(3);; group.erase(group.rfind('/'))) {
    std::uint64_t quota = 0;  // stays 0 if it is "max"
    std::uint64_t period = 0;
    std::ifstream(mount + group + "/cpu.max") >> quota >> period;
    if (quota > 0 && period > 0) {
      const auto cpus = static_cast<unsigned>((quota + period - 1) / period);
      if (!least || cpus < *least) least = cpus;
    }
    if (group.empty()) return least;
  }
}

}  // namespace

unsigned allowed_cpus(const std::string& root) {
  const unsigned cpus = cpus_in_affinity();
  return std::min<unsigned>(cpus, cpu_quota(root).value_or(cpus));
}

bool is_terminal(Stream stream) { return isatty(static_cast<int>(stream)) != 0; }

std::size_t terminal_width() {
#ifdef _WIN32
  CONSOLE_SCREEN_BUFFER_INFO console;
  if (GetConsoleScreenBufferInfo(GetStdHandle(STD_ERROR_HANDLE), &console)) return console.dwSize.X;
#else
  winsize size{};
  if (ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0) return size.ws_col;
#endif
  return 80;
}

}  // namespace nqueens::cli
