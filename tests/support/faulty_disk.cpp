// Stands in for unusual disks, when LD_PRELOAD puts it in front of the C library. With
// FAULTY_fsync=5 in the environment, fsync() fails with errno 5, and so on for the other functions
// here. Each fails FAULTY_TIMES times, or else always.
#include <dlfcn.h>

#include <cerrno>
#include <cstdlib>
#include <map>
#include <string>

namespace {

template <class... Arguments>
int fail_or_call(const std::string& name, Arguments... arguments) {
  static std::map<std::string, int> calls;
  const char* const error = std::getenv(("FAULTY_" + name).c_str());
  const char* const times = std::getenv("FAULTY_TIMES");
  if (error != nullptr && (times == nullptr || ++calls[name] <= std::stoi(times))) {
    errno = std::stoi(error);
    return -1;
  }
  const auto real = reinterpret_cast<int (*)(Arguments...)>(dlsym(RTLD_NEXT, name.c_str()));
  return real(arguments...);
}

}  // namespace

// The C library declares these with parameter names that are reserved for it.
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" {
int flock(int file, int operation) { return fail_or_call("flock", file, operation); }
int fsync(int file) { return fail_or_call("fsync", file); }
int remove(const char* path) noexcept { return fail_or_call("remove", path); }
int rename(const char* from, const char* to) noexcept { return fail_or_call("rename", from, to); }
int symlink(const char* to, const char* link) noexcept { return fail_or_call("symlink", to, link); }
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
