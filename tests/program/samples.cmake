# Runs samples/ through both programs, and through both submissions as each judge compiles them.
# These tests need no Catch2. Their names have no spaces, which CMake 3.16 would split.

set(short ${PROJECT_SOURCE_DIR}/src/submit/main.cpp)
set(fast ${PROJECT_BINARY_DIR}/submit/main.cpp)

# A judge's test leaves out the samples that are named after the other judge.
set(not_for_algospot boj)
set(not_for_boj algospot)

# The options are those of run_samples.cmake.
function(add_samples_test name program)
  cmake_parse_arguments(option MUST_ONLY_END "LEAVE_OUT;SUBMISSION" COMPILE ${ARGN})
  add_test(NAME samples.${name}
           COMMAND ${CMAKE_COMMAND} -DPROGRAM=${program} -DSAMPLES=${PROJECT_SOURCE_DIR}/samples
                   "-DCOMPILE=${option_COMPILE}" -DSUBMISSION=${option_SUBMISSION}
                   -DLEAVE_OUT=${option_LEAVE_OUT} -DMUST_ONLY_END=${option_MUST_ONLY_END}
                   -DMUST_BE_SILENT=${NQUEENS_ALL_TESTS} # a judge does not ask for that
                   -P ${CMAKE_CURRENT_LIST_DIR}/run_samples.cmake)
  # ctest kills all that a test has started. In CMake 3.29 to 4.1.2, the TIMEOUT of execute_process
  # would leave the program running.
  set_tests_properties(samples.${name} PROPERTIES
                       TIMEOUT 600 # until the first sample starts, and so for the compiler
                       TIMEOUT_AFTER_MATCH "120;-- running ")
endfunction()

# CXX may be several words, such as `ccache g++`.
separate_arguments(compiler UNIX_COMMAND "${CMAKE_CXX_COMPILER_ARG1}")
list(PREPEND compiler ${CMAKE_CXX_COMPILER})

# Sets `result` to -static, or to nothing on a machine without static libraries. CMake's own checks
# would add the build's flags, which the judges' commands do not have.
function(find_static_flag result)
  set(directory ${CMAKE_CURRENT_BINARY_DIR}/judges)
  file(WRITE ${directory}/empty.cpp "int main() {}\n")
  execute_process(COMMAND ${compiler} empty.cpp -lm -static WORKING_DIRECTORY ${directory}
                  RESULT_VARIABLE status OUTPUT_QUIET ERROR_QUIET)
  if(status EQUAL 0)
    set(${result} -static PARENT_SCOPE)
  else()
    set(${result} "" PARENT_SCOPE)
  endif()
endfunction()

# `source` and the flags are the judge's own; `program` is the file they produce.
function(add_judge_tests judge source program)
  foreach(kind short fast)
    set(directory ${CMAKE_CURRENT_BINARY_DIR}/judges/${judge}-${kind})
    set(name ${kind}.${judge})
    file(MAKE_DIRECTORY ${directory})
    add_samples_test(${name} ./${program} LEAVE_OUT ${not_for_${judge}}
                     SUBMISSION ${${kind}} COMPILE ${compiler} ${ARGN})
    set_tests_properties(samples.${name} PROPERTIES LABELS ${kind}
                         WORKING_DIRECTORY ${directory} ENVIRONMENT SOURCE_NAME=${source})
  endforeach()
endfunction()

add_samples_test(main.cpp $<TARGET_FILE:nqueens_judge>)
add_samples_test(program $<TARGET_FILE:nqueens_program>)

# The Catch2 tests wait for this one. An endless loop in the counter would hold up several of them
# for minutes, and ctest would keep all that it prints.
add_samples_test(counter_ends $<TARGET_FILE:nqueens_program> MUST_ONLY_END)
set_tests_properties(samples.counter_ends PROPERTIES FIXTURES_SETUP counter_ends)

# The judges run Linux.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  add_judge_tests(algospot submission.cpp a.out -O3 submission.cpp -pedantic-errors --std=c++0x)
  find_static_flag(static)
  set(boj_flags -o Main -O2 -Wall -lm ${static} -std=gnu++17 -DONLINE_JUDGE -DBOJ)
  add_judge_tests(boj Main.cc Main Main.cc ${boj_flags})
  set(unoptimised_flags -O0 -std=c++11 -pedantic-errors -Wall -Wextra)
  if(NQUEENS_ALL_TESTS)
    list(APPEND unoptimised_flags -DDEBUG) # some editors define it, but no judge does
  endif()
  add_judge_tests(unoptimised main.cpp a.out main.cpp ${unoptimised_flags})
else()
  add_executable(nqueens_short ${short})
  set_target_properties(nqueens_short PROPERTIES CXX_STANDARD 11)
  if(NOT MSVC)
    target_compile_options(nqueens_short PRIVATE -pedantic-errors) # as on Algospot
  endif()
  # The file may have been edited since the last build.
  add_test(NAME build.short COMMAND ${CMAKE_COMMAND} --build ${PROJECT_BINARY_DIR}
                                    --config $<CONFIG> --target nqueens_short)
  set_tests_properties(build.short PROPERTIES FIXTURES_SETUP short_is_built)
  foreach(judge algospot boj)
    add_samples_test(short.${judge} $<TARGET_FILE:nqueens_short> LEAVE_OUT ${not_for_${judge}})
    set_tests_properties(samples.short.${judge} PROPERTIES
                         LABELS short FIXTURES_REQUIRED short_is_built)
  endforeach()
endif()
