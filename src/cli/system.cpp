#include "system.hpp"

#include <algorithm>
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

unsigned allowed_cpus() {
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
