# Runs samples/ through both programs, and through both submissions as each judge compiles them.
# These tests need no Catch2. Their names have no spaces, which CMake 3.16 would split.

function(add_samples_test name program submission)
  add_test(NAME samples.${name}
           COMMAND ${CMAKE_COMMAND} -DPROGRAM=${program} "-DCOMPILE=${ARGN}"
                   -DSAMPLES=${PROJECT_SOURCE_DIR}/samples -DSUBMISSION=${submission}
                   -P ${CMAKE_CURRENT_LIST_DIR}/run_samples.cmake)
endfunction()

# `source` and the flags are the judge's own; `program` is the file they produce.
function(add_judge_tests judge source program)
  set(short ${PROJECT_SOURCE_DIR}/src/submit/main.cpp)
  set(fast ${PROJECT_BINARY_DIR}/submit/main.cpp)
  foreach(kind short fast)
    set(directory ${CMAKE_CURRENT_BINARY_DIR}/judges/${judge}-${kind})
    set(name ${kind}.${judge})
    file(MAKE_DIRECTORY ${directory})
    add_samples_test(${name} ./${program} ${${kind}} ${CMAKE_CXX_COMPILER} ${ARGN})
    set_tests_properties(samples.${name} PROPERTIES
                         WORKING_DIRECTORY ${directory} ENVIRONMENT SOURCE_NAME=${source})
  endforeach()
endfunction()

add_samples_test(main.cpp $<TARGET_FILE:nqueens_judge> "")
add_samples_test(program $<TARGET_FILE:nqueens_program> "")

# The judges run Linux, and BOJ's -static does not link on macOS.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  add_judge_tests(algospot submission.cpp a.out -O3 submission.cpp -pedantic-errors --std=c++0x)
  set(boj_flags -o Main -O2 -Wall -lm -static -std=gnu++17 -DONLINE_JUDGE -DBOJ)
  add_judge_tests(boj Main.cc Main Main.cc ${boj_flags})
  add_judge_tests(unoptimised main.cpp a.out
                  main.cpp -O0 -std=c++11 -pedantic-errors -Wall -Wextra -DDEBUG)
endif()
