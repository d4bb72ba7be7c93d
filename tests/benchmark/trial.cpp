#include "trial.hpp"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <memory>
#include <numeric>
#include <stdexcept>

namespace {

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

File temporary_file(const std::string& text) {
  File file(std::tmpfile(), std::fclose);
  if (!file) throw std::runtime_error("cannot create a temporary file");
  std::fputs(text.c_str(), file.get());
  std::rewind(file.get());
  return file;
}

bool find_number(std::FILE* file, std::string& wanted) {
  std::rewind(file);
  std::string number;
  for (int symbol = 0; symbol != EOF;) {
    symbol = std::getc(file);
    if (symbol >= '0' && symbol <= '9') {
      number += static_cast<char>(symbol);
    } else if (!number.empty() && (wanted.empty() || number == wanted)) {
      wanted = number;
      return true;
    } else {
      number.clear();
    }
  }
  return false;
}

#ifdef __APPLE__
constexpr double bytes_per_rss_unit = 1;
#else
constexpr double bytes_per_rss_unit = 1024;
#endif

}  // namespace

std::string Trial::run_once() {
  const File in = temporary_file(input);
  const File out = temporary_file("");
  std::vector<char*> arguments;
  for (std::string& word : command) arguments.push_back(word.data());
  arguments.push_back(nullptr);

  const auto start = std::chrono::steady_clock::now();
  const pid_t child = fork();
  if (child == 0) {
    dup2(fileno(in.get()), STDIN_FILENO);
    dup2(fileno(out.get()), STDOUT_FILENO);
    execv(arguments[0], arguments.data());
    _exit(127);
  }
  int status = -1;
  rusage usage{};
  wait4(child, &status, 0, &usage);
  seconds.push_back(
      std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
  peak_megabytes =
      std::max(peak_megabytes, static_cast<double>(usage.ru_maxrss) * bytes_per_rss_unit / 1e6);
  if (status != 0 || !find_number(out.get(), answer)) {
    throw std::runtime_error(name + " failed or did not print " + answer);
  }
  std::rewind(out.get());
  char text[256];
  return {text, std::fread(text, 1, sizeof text, out.get())};
}

double Trial::median() const {
  std::vector<double> sorted = seconds;
  std::sort(sorted.begin(), sorted.end());
  return (sorted[(sorted.size() - 1) / 2] + sorted[sorted.size() / 2]) / 2;
}

void run_in_turns(std::vector<Trial>& trials, int rounds) {
  for (int round = 0; round < rounds; ++round) {
    for (Trial& trial : trials) {
      const auto spent = [&] {
        return std::accumulate(trial.seconds.begin(), trial.seconds.end(), 0.0);
      };
      const double before = spent();
      while (before < 60 && spent() < before + 0.2) trial.run_once();
    }
  }
}
