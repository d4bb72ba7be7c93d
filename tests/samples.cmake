# Runs samples/ through the program and through the submission as each judge compiles it.
# These tests need no Catch2.

function(add_samples_test name program)
  add_test(NAME "samples: ${name}"
           COMMAND ${CMAKE_COMMAND} -DPROGRAM=${program} "-DCOMPILE=${ARGN}"
                   -DSAMPLES=${PROJECT_SOURCE_DIR}/samples
                   -DSUBMISSION=${PROJECT_BINARY_DIR}/submit/main.cpp
                   -P ${CMAKE_CURRENT_LIST_DIR}/run_samples.cmake)
endfunction()

# `source` and the flags are the judge's own; `program` is the file they produce.
function(add_submission_test name source program)
  set(directory ${CMAKE_CURRENT_BINARY_DIR}/judges/${name})
  file(MAKE_DIRECTORY ${directory})
  add_samples_test("submission, ${name}" ./${program} ${CMAKE_CXX_COMPILER} ${ARGN})
  set_tests_properties("samples: submission, ${name}" PROPERTIES
                       WORKING_DIRECTORY ${directory} ENVIRONMENT SOURCE_NAME=${source})
endfunction()

add_samples_test(program $<TARGET_FILE:nqueens_program>)

# The judges run Linux, and BOJ's -static does not link on macOS.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  add_submission_test(algospot submission.cpp a.out
                      -O3 submission.cpp -pedantic-errors --std=c++0x)
  set(boj_flags -o Main -O2 -Wall -lm -static -std=gnu++17 -DONLINE_JUDGE -DBOJ)
  add_submission_test(boj Main.cc Main Main.cc ${boj_flags})
  add_submission_test(unoptimised main.cpp a.out
                      main.cpp -O0 -std=c++11 -pedantic-errors -Wall -Wextra -DDEBUG)
endif()
