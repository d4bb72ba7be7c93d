// A copy of the checkout, which a test may change and configure.
#pragma once

#include <string>

#include "catch.hpp"
#include "shell.hpp"

// `stand_in NAME BODY` puts a script in front of the program NAME. `edit FILE SCRIPT` runs sed on
// FILE, and `generate` renews the short submission. `verdict OPTION...` runs ctest in `build` with
// its output in `log`, says if that passes, and names each test that does not.
// `leave_linux OPTION...` configures `build` as CMake would on another system than Linux.
inline void check_in_a_copy(const std::string& script, const std::string& expected) {
  const Outcome outcome = shell(R"sh(
    mkdir -p bin 'c++ (1)/copy'
    bin=$PWD/bin PATH=$PWD/bin:$PATH
    stand_in() { printf '#!/bin/sh\n%s\n' "$2" >"$bin/$1"; chmod +x "$bin/$1"; }
    edit() { sed "$2" "$1" >edited && ! cmp -s edited "$1" && mv edited "$1" || exit; }
    generate() { cmake -P src/submit/generate.cmake; }
    verdict() {
      (cd build && ctest -C Release --no-tests=error --output-on-failure "$@") >log && echo green
      sed -n 's/^[[:space:]]*[0-9]* - \(.* ([A-Za-z ]*)\).*/\1/p' log
    }
    leave_linux() {
      echo 'set(CMAKE_SYSTEM_NAME Other)' >other.cmake
      cmake -B build $no_catch2 -DCMAKE_PROJECT_INCLUDE="$PWD/other.cmake" "$@" >&2
    }
    for name in CMakeLists.txt README.md samples src tests; do cp -R "$SOURCE/$name" c++*/copy; done
    cd c++*/copy
    unset BUILD_DIR
    no_catch2=-DCMAKE_DISABLE_FIND_PACKAGE_Catch2=ON
    # A package that, like Catch2 3, cannot list its tests before CMake 3.19.
    echo 'add_library(Catch2::Catch2 INTERFACE IMPORTED)' >"$bin/Catch2Config.cmake"
    printf '%s\n' 'function(catch_discover_tests)' 'if(CMAKE_VERSION VERSION_LESS 3.19)' \
      'message(FATAL_ERROR old)' 'endif()' 'endfunction()' >"$bin/Catch.cmake"
  )sh" + script);
  CAPTURE(outcome.err);
  CHECK(outcome.out == expected);
}
