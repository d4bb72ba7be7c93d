// Times whole processes.
#pragma once

#include <string>
#include <vector>

struct Trial {
  std::string name;
  std::vector<std::string> command;
  std::string answer;  // a number that the output must hold; if empty, its first is adopted
  std::string input = {};

  std::vector<double> seconds = {};
  double peak_megabytes = 0;

  // Returns the start of the output. Throws if the command fails or gives another answer.
  std::string run_once();

  double median() const;
};

// The trials take turns, so that a slow spell of the machine hits them alike. A
// quick one repeats within its turn, and a slow one sits out once it has had a minute.
void run_in_turns(std::vector<Trial>& trials, int rounds);
