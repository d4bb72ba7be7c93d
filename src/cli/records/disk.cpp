#include "disk.hpp"

#include <fcntl.h>

#include <cerrno>
#include <chrono>
#include <fstream>
#include <functional>
#include <set>
#include <system_error>
#include <thread>

#ifdef _WIN32
#include <io.h>
#include <windows.h>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

namespace nqueens::cli {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

namespace {

// A process that has just been killed holds its lock until it has given its memory back.
constexpr std::chrono::milliseconds lock_patience = 250ms;

// On Windows, a virus scanner or any other reader blocks a file while it has it open.
constexpr std::chrono::milliseconds file_patience = 3s;

bool succeeds_within(std::chrono::milliseconds patience, const std::function<bool()>& attempt) {
  constexpr std::chrono::milliseconds pause = 25ms;
  for (; patience > 0ms; patience -= pause) {
    if (attempt()) return true;
    std::this_thread::sleep_for(pause);
  }
  return attempt();
}

std::error_code last_error() { return {errno, std::generic_category()}; }

[[noreturn]] void fail_to(const char* verb, const fs::path& file, std::error_code error) {
  throw std::system_error(error, std::string("cannot ") + verb + ' ' + file.string());
}

#ifdef _WIN32
int open_to_sync(const fs::path& path) {
  if (fs::is_directory(path)) return -1;  // Windows cannot sync a folder
  int file = -1;
  succeeds_within(file_patience, [&] {
    file = _wopen(path.c_str(), O_WRONLY);
    return file >= 0;
  });
  return file;
}

int fsync(int file) { return _commit(file); }
#else
int open_to_sync(const fs::path& path) { return open(path.c_str(), O_RDONLY); }
#endif

// How a file system says that it does not offer an operation.
bool is_unsupported(int error) {
  constexpr int kernel_enotsupp = 524;  // has no name outside Linux itself; Cray's DVS answers so
  const std::set<int> answers = {EINVAL, ENOSYS, ENOTSUP, EOPNOTSUPP, kernel_enotsupp};
  return answers.count(error) != 0;
}

std::error_code sync_to_disk(const fs::path& path) {
  const int file = open_to_sync(path);
  if (file < 0) return last_error();
  std::error_code error;
  if (fsync(file) != 0 && !is_unsupported(errno)) error = last_error();
  if (close(file) != 0 && !error) error = last_error();
  return error;
}

}  // namespace

#ifdef _WIN32
// The lock is the right to write, which the open file keeps to itself.
Lock lock_until_exit(const fs::path& file) {
  const bool is_taken = succeeds_within(lock_patience, [&] {
    const HANDLE handle =
        CreateFileW(file.c_str(), GENERIC_WRITE, FILE_SHARE_READ, nullptr, OPEN_ALWAYS, 0, nullptr);
    if (handle != INVALID_HANDLE_VALUE) return true;
    const int error = static_cast<int>(GetLastError());
    if (error != ERROR_SHARING_VIOLATION) fail_to("lock", file, {error, std::system_category()});
    return false;
  });
  return is_taken ? Lock::taken : Lock::busy;
}
#else
Lock lock_until_exit(const fs::path& file) {
  int opened = open(file.c_str(), O_RDWR | O_CREAT, 0666);
  // Another user's file can be locked by reading it, though not on NFS.
  if (opened < 0 && errno == EACCES) opened = open(file.c_str(), O_RDONLY | O_CREAT, 0666);
  if (opened < 0) fail_to("lock", file, last_error());
  const int kept = fcntl(opened, F_DUPFD, 3);  // never in the place of a closed stdout
  close(opened);

  int error = 0;
  succeeds_within(lock_patience, [&] {
    error = flock(kept, LOCK_EX | LOCK_NB) == 0 ? 0 : errno;
    return error != EWOULDBLOCK;
  });
  if (error == 0) return Lock::taken;
  if (error == EWOULDBLOCK) return Lock::busy;
  if (error == ENOLCK || is_unsupported(error)) return Lock::unsupported;
  fail_to("lock", file, {error, std::generic_category()});
}
#endif

void write_new_file(const fs::path& file, const std::string& text) {
  remove_file(file);  // a link must not be written through
  std::ofstream stream;
  succeeds_within(file_patience, [&] {
    stream.open(file, std::ios::binary);
    return stream.is_open();
  });
  if (stream << text) stream.close();
  const std::error_code error = stream ? sync_to_disk(file) : last_error();
  if (error) fail_to("write", file, error);
}

void rename_file(const fs::path& from, const fs::path& to) {
  std::error_code error;
  succeeds_within(file_patience, [&] {
    fs::rename(from, to, error);
    return !error;
  });
  if (error) fail_to("rename", from, error);
  // Not every system can sync a folder, and then a power cut costs only this file.
  sync_to_disk(to.parent_path());
}

void remove_file(const fs::path& file) {
  std::error_code error;
  succeeds_within(file_patience, [&] {
    fs::remove(file, error);
    return !error;
  });
  if (error) fail_to("remove", file, error);
}

}  // namespace nqueens::cli
