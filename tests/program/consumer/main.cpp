#include <nqueens/count.hpp>

#include <exception>
#include <iostream>

int main() {
  try {
    std::cout << nqueens::count_solutions(13) << '\n';
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
