#include "counting.hpp"

#include <cstdio>
#include <cstdlib>

#include "nqueens/parallel.hpp"
#include "system.hpp"

namespace nqueens::cli {

namespace {

class Watch final : public detail::Observer {
 public:
  explicit Watch(ProgressLine& line) : line_(line) {}

  void on_progress(double fraction_done) override { line_.update(fraction_done); }

  void on_failure(const std::exception_ptr& failure, std::size_t threads) noexcept override {
    line_.erase();
    try {
      std::rethrow_exception(failure);
    } catch (const std::bad_alloc&) {
      std::fprintf(stderr, "nqueens: out of memory%s\n",
                   threads > 1 ? " (each thread needs its own: try fewer --threads)" : "");
    } catch (const std::exception& error) {
      std::fprintf(stderr, "nqueens: %s\n", error.what());
    }
    std::_Exit(1);
  }

 private:
  ProgressLine& line_;
};

detail::CountSettings settings_for(const Request& request, Watch& watch) {
  return {*request.pass, request.threads ? *request.threads : allowed_cpus(), watch};
}

}  // namespace

Record count_part(const Request& request, int n, detail::Part part, ProgressLine& line) {
  Watch watch(line);
  const std::uint64_t share = detail::count_part(n, part, settings_for(request, watch));
  return {this_version, n, part, request.pass->name(), share};
}

std::uint64_t unique_among(const Request& request, int n, std::uint64_t solutions) {
  ProgressLine line(n);
  Watch watch(line);
  return detail::unique_among(n, solutions, settings_for(request, watch));
}

}  // namespace nqueens::cli
