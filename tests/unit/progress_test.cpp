#include "cli/progress.hpp"

#include "support/catch.hpp"

using nqueens::cli::describe_progress;

TEST_CASE("progress gives the fraction done and the time elapsed and left") {
  CHECK(describe_progress(20, {0.25, 21, 21}, 79) ==
        "N = 20: 25.00% done, 0:21 elapsed, 1:03 left");
  CHECK(describe_progress(24, {0.01, 61, 61}, 79) ==
        "N = 24: 1.00% done, 1:01 elapsed, 1:40:39 left");
  CHECK(describe_progress(28, {0, 1.2, 1.2}, 79) == "N = 28: 0.00% done, 0:01 elapsed, ? left");
}

TEST_CASE("the fraction of a long count has enough decimals to move") {
  CHECK(describe_progress(26, {3e-5, 10, 10}, 79) ==
        "N = 26: 0.0030% done, 0:10 elapsed, 3.9 days left");
  CHECK(describe_progress(28, {6e-7, 10, 10}, 79) ==
        "N = 28: 0.00006% done, 0:10 elapsed, 192.9 days left");
}

TEST_CASE("progress fits any width and keeps the time left longest") {
  CHECK(describe_progress(28, {6e-7, 10, 10}, 39) == "N = 28: 0.00006% done, 192.9 days left");
  CHECK(describe_progress(28, {6e-7, 10, 10}, 19) == "192.9 days left");
  for (std::size_t width = 0; width < 60; ++width)
    CHECK(describe_progress(28, {6e-7, 10, 10}, width).size() <= width);
}

TEST_CASE("the time left does not grow while the fraction waits for its next step") {
  CHECK(describe_progress(20, {0.25, 21, 30}, 79) ==
        "N = 20: 25.00% done, 0:30 elapsed, 1:03 left");
}

TEST_CASE("the time left of a resumed count goes by the pace of this run") {
  CHECK(describe_progress(20, {0.75, 30, 30, 0.5}, 79) ==
        "N = 20: 75.00% done, 0:30 elapsed, 0:30 left");
  CHECK(describe_progress(20, {0.5, 0, 2, 0.5}, 79) == "N = 20: 50.00% done, 0:02 elapsed, ? left");
}
