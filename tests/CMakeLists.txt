include(program/samples.cmake)

# The rest drives programs through a POSIX shell.
if(NOT UNIX)
  add_test(NAME the_unit_tests_need_a_POSIX_system COMMAND ${CMAKE_COMMAND} -E false)
  return()
endif()

include_directories(.)
add_subdirectory(benchmark)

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

add_executable(nqueens_tests
  program/build_test.cpp
  program/cli_test.cpp
  program/headers_test.cpp
  program/judge_program_test.cpp
  program/package_test.cpp
  program/records_test.cpp
  program/resume_test.cpp
  program/save_test.cpp
  program/submission_test.cpp
  support/shell.cpp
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
  unit/system_test.cpp
  unit/tally_test.cpp
  unit/unique_test.cpp)
target_compile_definitions(nqueens_tests PRIVATE
  NQUEENS_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  NQUEENS_BINARY_DIR="${PROJECT_BINARY_DIR}"
  NQUEENS_PROGRAM_DIR="$<TARGET_FILE_DIR:nqueens_program>")
target_link_libraries(nqueens_tests PRIVATE nqueens_cli)
add_dependencies(nqueens_tests nqueens_judge nqueens_program)

# moreutils has another program of this name. Some releases of GNU's refuse an unusual TMPDIR.
execute_process(COMMAND env TMPDIR=/tmp parallel --version
                OUTPUT_VARIABLE parallel_version ERROR_QUIET)
if(parallel_version MATCHES "GNU parallel")
  target_sources(nqueens_tests PRIVATE
    program/spread_install_test.cpp program/spread_signal_test.cpp program/spread_test.cpp)
else()
  add_test(NAME spreading_needs_GNU_parallel COMMAND ${CMAKE_COMMAND} -E false)
  set_tests_properties(spreading_needs_GNU_parallel PROPERTIES SKIP_RETURN_CODE 1)
endif()

# Sanitizers reserve terabytes of address space, so they cannot start under `ulimit -v`. They also
# bring their own operator new, and must be the first library that a program loads.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  target_sources(nqueens_tests PRIVATE
    program/disk_test.cpp program/scarcity_test.cpp unit/memory_test.cpp)
  add_library(faulty_disk MODULE support/faulty_disk.cpp)
  target_link_libraries(faulty_disk PRIVATE ${CMAKE_DL_LIBS})
  set_target_properties(faulty_disk PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
                        LIBRARY_OUTPUT_DIRECTORY_RELEASE ${PROJECT_BINARY_DIR}) # beside nqueens
  target_compile_definitions(nqueens_tests PRIVATE NQUEENS_FAULTY_DISK)
  add_dependencies(nqueens_tests faulty_disk)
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
  return()
endif()

if(Catch2_FOUND)
  include(${Catch2_DIR}/Catch.cmake)
else()
  include(${catch2_SOURCE_DIR}/extras/Catch.cmake)
endif()
# A test that waits for input for ever must fail.
catch_discover_tests(nqueens_tests PROPERTIES TIMEOUT 600)
