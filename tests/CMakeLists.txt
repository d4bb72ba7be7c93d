include(samples.cmake)

# The rest drives programs through a POSIX shell.
if(NOT UNIX)
  add_test(NAME "the unit tests need a POSIX system" COMMAND ${CMAKE_COMMAND} -E false)
  return()
endif()

add_subdirectory(benchmark)

option(NQUEENS_DOWNLOAD_CATCH2 "Download Catch2 if it is not installed" OFF)
find_package(Catch2 QUIET)
if(NOT Catch2_FOUND AND NQUEENS_DOWNLOAD_CATCH2)
  include(FetchContent)
  FetchContent_Declare(Catch2
    GIT_REPOSITORY https://github.com/catchorg/Catch2.git
    GIT_TAG fa43b77429ba76c462b1898d6cd2f2d7a9416b14) # v3.7.1
  FetchContent_MakeAvailable(Catch2)
  target_compile_options(Catch2 PRIVATE -w) # its warnings are not ours
endif()

if(NOT TARGET Catch2::Catch2)
  message(STATUS "Catch2 not found: the solver builds, but ctest fails until tests/run gets it")
  add_test(NAME "Catch2 is missing - run tests/run" COMMAND ${CMAKE_COMMAND} -E false)
  return()
endif()

add_executable(nqueens_tests
  cli_test.cpp
  colour_split_test.cpp
  count_test.cpp
  jobs_test.cpp
  judge_input_test.cpp
  judge_program_test.cpp
  package_test.cpp
  progress_test.cpp
  shell.cpp
  symmetry_test.cpp
  tally_test.cpp
  workers_test.cpp)
target_compile_definitions(nqueens_tests PRIVATE
  NQUEENS_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  NQUEENS_BINARY_DIR="${PROJECT_BINARY_DIR}")
target_link_libraries(nqueens_tests PRIVATE nqueens_cli)
add_dependencies(nqueens_tests nqueens_program)

find_program(GNU_PARALLEL parallel)
if(GNU_PARALLEL)
  target_sources(nqueens_tests PRIVATE recipe_test.cpp)
else()
  add_test(NAME "the recipe needs GNU parallel" COMMAND ${CMAKE_COMMAND} -E false)
  set_tests_properties("the recipe needs GNU parallel" PROPERTIES SKIP_RETURN_CODE 1)
endif()

# Sanitizers reserve terabytes of address space, so they cannot start under `ulimit -v`.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  target_sources(nqueens_tests PRIVATE memory_limit_test.cpp)
endif()

if(TARGET Catch2::Catch2WithMain)
  target_link_libraries(nqueens_tests PRIVATE Catch2::Catch2WithMain)
else() # some builds of v2 ship no main()
  file(CONFIGURE OUTPUT catch_main.cpp
       CONTENT "#define CATCH_CONFIG_MAIN\n#include <catch2/catch.hpp>\n")
  target_sources(nqueens_tests PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/catch_main.cpp)
  target_link_libraries(nqueens_tests PRIVATE Catch2::Catch2)
endif()

if(Catch2_FOUND)
  include(${Catch2_DIR}/Catch.cmake)
else()
  include(${catch2_SOURCE_DIR}/extras/Catch.cmake)
endif()
catch_discover_tests(nqueens_tests)
