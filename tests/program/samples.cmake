# Runs samples/ through both programs, and through both submissions as each judge compiles them.
# These tests need no Catch2. Their names have no spaces, which CMake 3.16 would split.

set(short ${PROJECT_SOURCE_DIR}/src/submit/main.cpp)
set(fast ${PROJECT_BINARY_DIR}/submit/main.cpp)
set(run_samples -DSAMPLES=${PROJECT_SOURCE_DIR}/samples
                -P ${CMAKE_CURRENT_LIST_DIR}/run_samples.cmake)

function(add_samples_test name program submission)
  add_test(NAME samples.${name}
           COMMAND ${CMAKE_COMMAND} -DPROGRAM=${program} "-DCOMPILE=${ARGN}"
                   -DSUBMISSION=${submission}
                   -DMUST_BE_SILENT=${NQUEENS_ALL_TESTS} # a judge does not ask for that
                   ${run_samples})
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
    add_samples_test(${name} ./${program} ${${kind}} ${compiler} ${ARGN})
    set_tests_properties(samples.${name} PROPERTIES LABELS ${kind}
                         WORKING_DIRECTORY ${directory} ENVIRONMENT SOURCE_NAME=${source})
  endforeach()
endfunction()

add_samples_test(main.cpp $<TARGET_FILE:nqueens_judge> "")
add_samples_test(program $<TARGET_FILE:nqueens_program> "")

# The Catch2 tests wait for this one. An endless loop in the counter would hold up several of them
# for minutes, and ctest would keep all that it prints.
add_test(NAME samples.counter_ends
         COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:nqueens_program> -DMUST_ONLY_END=ON
                 ${run_samples})
set_tests_properties(samples.counter_ends PROPERTIES FIXTURES_SETUP counter_ends)

# The judges run Linux.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  add_judge_tests(algospot submission.cpp a.out -O3 submission.cpp -pedantic-errors --std=c++0x)
  find_static_flag(static)
  set(boj_flags -o Main -O2 -Wall -lm ${static} -std=gnu++17 -DONLINE_JUDGE -DBOJ)
  add_judge_tests(boj Main.cc Main Main.cc ${boj_flags})
  add_judge_tests(unoptimised main.cpp a.out
                  main.cpp -O0 -std=c++11 -pedantic-errors -Wall -Wextra -DDEBUG)
else()
  add_executable(nqueens_short ${short})
  set_target_properties(nqueens_short PROPERTIES CXX_STANDARD 11)
  if(NOT MSVC)
    target_compile_options(nqueens_short PRIVATE -pedantic-errors) # as on Algospot
  endif()
  add_samples_test(short $<TARGET_FILE:nqueens_short> "")
  # The file may have been edited since the last build.
  add_test(NAME build.short COMMAND ${CMAKE_COMMAND} --build ${PROJECT_BINARY_DIR}
                                    --config $<CONFIG> --target nqueens_short)
  set_tests_properties(build.short PROPERTIES FIXTURES_SETUP short_is_built)
  set_tests_properties(samples.short PROPERTIES LABELS short FIXTURES_REQUIRED short_is_built)
endif()
