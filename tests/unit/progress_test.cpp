#include "cli/progress.hpp"

#include "support/catch.hpp"

using nqueens::cli::describe_progress;

TEST_CASE("progress gives the share done and the time elapsed and left") {
  CHECK(describe_progress(20, 0.25, 21) == "N = 20: 25.00% done, 0:21 elapsed, 1:03 left");
  CHECK(describe_progress(24, 0.01, 61) == "N = 24: 1.00% done, 1:01 elapsed, 1:40:39 left");
  CHECK(describe_progress(26, 0.001, 3600) ==
        "N = 26: 0.10% done, 1:00:00 elapsed, 41.6 days left");
  CHECK(describe_progress(28, 0, 1.2) == "N = 28: 0.00% done, 0:01 elapsed, ? left");
}
