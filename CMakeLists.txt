cmake_minimum_required(VERSION 3.16)
project(nqueens LANGUAGES CXX)
# Given to project(), this would also become the version of a parent project that has none.
set(PROJECT_VERSION 1.5.7)

# A project that pulls this one in gets the library alone.
if(NOT CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  include(src/library.cmake)
  return()
endif()

include(GNUInstallDirs)
include(src/library.cmake)

if(MINGW)
  include(CheckCXXSourceCompiles)
  check_cxx_source_compiles("#include <mutex>\nstd::mutex m; int main() {}" NQUEENS_HAS_THREADS)
  if(NOT NQUEENS_HAS_THREADS)
    message(FATAL_ERROR "nqueens needs MinGW's posix threads: x86_64-w64-mingw32-g++-posix")
  endif()
endif()

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
elseif(CMAKE_GENERATOR STREQUAL "Ninja Multi-Config" AND "Release" IN_LIST CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_DEFAULT_BUILD_TYPE Release CACHE STRING "Configuration built without --config")
endif()
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_EXTENSIONS OFF)
if(NOT MSVC)
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion)
endif()

add_executable(nqueens_judge src/main.cpp)
target_link_libraries(nqueens_judge PRIVATE nqueens::nqueens)

add_library(nqueens_cli STATIC
  src/cli/arguments.cpp
  src/cli/counting.cpp
  src/cli/judge_input.cpp
  src/cli/options.cpp
  src/cli/progress.cpp
  src/cli/records/disk.cpp
  src/cli/records/folder.cpp
  src/cli/records/ledger.cpp
  src/cli/records/long_count.cpp
  src/cli/records/reader.cpp
  src/cli/records/record.cpp
  src/cli/records/writer.cpp
  src/cli/solutions.cpp
  src/cli/system.cpp
  src/cli/words.cpp)
target_compile_definitions(nqueens_cli PRIVATE NQUEENS_VERSION="${PROJECT_VERSION}")
target_link_libraries(nqueens_cli PUBLIC nqueens::parallel)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 9)
  target_link_libraries(nqueens_cli PUBLIC stdc++fs)
endif()

# MinGW's GCC misaligns the AVX2 vectors that it spills. This assembler option makes that harmless.
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  include(CheckCXXCompilerFlag)
  check_cxx_compiler_flag(-Wa,-muse-unaligned-vector-move NQUEENS_UNALIGNED_VECTOR_MOVES)
  if(NQUEENS_UNALIGNED_VECTOR_MOVES)
    target_compile_options(nqueens_cli PUBLIC -Wa,-muse-unaligned-vector-move)
    target_compile_definitions(nqueens_cli PUBLIC NQUEENS_UNALIGNED_VECTOR_MOVES)
  endif()
endif()

add_executable(nqueens_program src/cli/nqueens.cpp)
set_target_properties(nqueens_program PROPERTIES OUTPUT_NAME nqueens)
# Multi-config generators would put the optimised programs in a folder of their own.
set_target_properties(nqueens_judge nqueens_program PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY_RELEASE ${PROJECT_BINARY_DIR})
target_link_libraries(nqueens_program PRIVATE nqueens_cli)

include(src/submit/fast.cmake)
include(src/install.cmake)
if(CMAKE_HOST_UNIX)
  include(src/cli/spread/install.cmake)
endif()

option(BUILD_TESTING "Build the tests" ON)
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
