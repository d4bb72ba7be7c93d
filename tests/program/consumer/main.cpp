// Counts before main(), in it, and after it.
#include <nqueens/count.hpp>

#include <cstdio>
#include <cstdlib>
#include <exception>
#include <string>

namespace {

void print_count() noexcept {
  try {
    std::puts(std::to_string(nqueens::count_solutions(13)).c_str());
  } catch (const std::exception& error) {
    std::puts(error.what());
  }
}

// Made before the library's own statics, so it ends after them.
const struct Global {
  Global() { std::atexit(print_count); }
  ~Global() { print_count(); }
} outer;

const struct Early {
  Early() { print_count(); }
} early;

}  // namespace

int main() { print_count(); }
