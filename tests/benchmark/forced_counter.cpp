// Usage: nqueens_forced plain|portable|AVX2 N. Counts with the named counter, on one thread.
#include <nqueens/count.hpp>

#include <exception>
#include <iostream>
#include <stdexcept>
#include <string>

#include "support/passes.hpp"

namespace {

std::uint64_t count(const std::string& counter, int n) {
  if (counter == "plain") return nqueens::detail::count_plain(n);
  for (const nqueens::detail::Pass& pass : available_passes()) {
    if (counter == pass.name()) return nqueens::detail::count_by_colours(n, pass);
  }
  throw std::invalid_argument("this CPU has no " + counter + " pass");
}

}  // namespace

int main(int argc, char** argv) {
  try {
    if (argc != 3) throw std::invalid_argument("usage: nqueens_forced plain|portable|AVX2 N");
    std::cout << count(argv[1], std::stoi(argv[2])) << '\n';
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
