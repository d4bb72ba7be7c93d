// A small long count for the tests of its folder: N = 14 in 4 parts.
#pragma once

#include <cstdint>
#include <string>

#include "cli/records/record.hpp"
#include "shell.hpp"

// $count holds the count's arguments and $folder names its empty folder. `record I` prints a
// record.
inline Outcome with_folder(const std::string& script, const std::string& input = "") {
  return shell(R"(
    folder=records-1.2.0-14-4 count='--parts 4 14'; mkdir $folder
    record() { nqueens --record --part $1/4 14; }
  )" + script,
               input);
}

// No count gives such a share, so the total shows whether the part was counted again.
inline std::string made_up(std::uint32_t index, std::uint64_t share, const char* version = "1.3.0",
                           const char* pass = "other") {
  return nqueens::cli::format_record({version, 14, {index, 4}, pass, share}) + '\n';
}
