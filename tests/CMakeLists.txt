option(NQUEENS_ALL_TESTS "Add the tests that need a POSIX shell and the system's tools" OFF)
if(NOT NQUEENS_ALL_TESTS)
  message(STATUS "There are more tests, for POSIX systems: use tests/run or -DNQUEENS_ALL_TESTS=ON")
endif()

include(program/samples.cmake)

# A plain ctest shows nothing of a failed test but its name, so the name gives the remedy.
set(name "short submission is current, or else run: cmake -P src/submit/generate.cmake")
if(POLICY CMP0110)
  cmake_policy(SET CMP0110 NEW)
else() # CMake before 3.19 would split the name at its spaces
  set(name "[[${name}]]")
endif()
add_test(NAME "${name}"
         COMMAND ${CMAKE_COMMAND} -DCHECK=ON -P ${PROJECT_SOURCE_DIR}/src/submit/generate.cmake)
set_tests_properties("${name}" PROPERTIES LABELS short SKIP_REGULAR_EXPRESSION SKIP_THIS_TEST)

include_directories(.)
if(UNIX)
  add_subdirectory(benchmark)
endif()

option(NQUEENS_DOWNLOAD_CATCH2 "Download Catch2 if it is not installed" OFF)
find_package(Catch2 QUIET)
if(NOT Catch2_FOUND AND NQUEENS_DOWNLOAD_CATCH2)
  include(FetchContent)
  FetchContent_Declare(Catch2
    GIT_REPOSITORY https://github.com/catchorg/Catch2.git
    GIT_TAG fa43b77429ba76c462b1898d6cd2f2d7a9416b14) # v3.7.1
  # A failed download stops CMake here. It must not stop the next run too.
  set_property(CACHE NQUEENS_DOWNLOAD_CATCH2 PROPERTY VALUE OFF)
  FetchContent_MakeAvailable(Catch2)
  set_property(CACHE NQUEENS_DOWNLOAD_CATCH2 PROPERTY VALUE ON)
  target_compile_options(Catch2 PRIVATE -w) # its warnings are not ours
endif()

if(NOT TARGET Catch2::Catch2)
  message(STATUS "Catch2 not found: the solver builds, but ctest fails until tests/run gets it")
  add_test(NAME Catch2_is_missing_so_use_tests/run COMMAND ${CMAKE_COMMAND} -E false)
  return()
endif()

# Every user runs these, on any system. So they start no shell and no other program.
add_executable(nqueens_tests
  unit/count_test.cpp
  unit/cut_test.cpp
  unit/join_test.cpp
  unit/judge_input_test.cpp
  unit/layer_test.cpp
  unit/parallel_test.cpp
  unit/parts_test.cpp
  unit/pass_test.cpp
  unit/product_test.cpp
  unit/progress_test.cpp
  unit/scheduler_test.cpp
  unit/solutions_test.cpp
  unit/tally_test.cpp
  unit/unique_test.cpp)
target_link_libraries(nqueens_tests PRIVATE nqueens_cli)

if(NQUEENS_ALL_TESTS)
  include(whole_suite.cmake)
endif()

if(TARGET Catch2::Catch2WithMain)
  target_link_libraries(nqueens_tests PRIVATE Catch2::Catch2WithMain)
else() # some builds of v2 ship no main()
  file(GENERATE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/catch_main.cpp
       CONTENT "#define CATCH_CONFIG_MAIN\n#include <catch2/catch.hpp>\n")
  target_sources(nqueens_tests PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/catch_main.cpp)
  target_link_libraries(nqueens_tests PRIVATE Catch2::Catch2)
endif()

# Catch2 3 cannot list its tests for an older CMake, so there they run as one.
if(CMAKE_VERSION VERSION_LESS 3.19)
  add_test(NAME all_Catch2_tests COMMAND nqueens_tests)
  set_tests_properties(all_Catch2_tests PROPERTIES TIMEOUT 3600 FIXTURES_REQUIRED counter_ends)
  return()
endif()

# Conan keeps Catch.cmake elsewhere, and has put that folder on this path already.
if(Catch2_FOUND)
  list(APPEND CMAKE_MODULE_PATH ${Catch2_DIR})
else()
  list(APPEND CMAKE_MODULE_PATH ${catch2_SOURCE_DIR}/extras)
endif()
include(Catch)
# A test that waits for input for ever must fail.
catch_discover_tests(nqueens_tests PROPERTIES TIMEOUT 600 FIXTURES_REQUIRED counter_ends)
