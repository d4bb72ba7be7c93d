# Runs samples/ through both programs, and through both submissions as each judge compiles them.
# These tests need no Catch2. Their names have no spaces, which CMake 3.16 would split.

set(short ${PROJECT_SOURCE_DIR}/src/submit/main.cpp)
set(fast ${PROJECT_BINARY_DIR}/submit/main.cpp)
set(judges ${CMAKE_CURRENT_BINARY_DIR}/judges) # where their copies are compiled

# A judge's test leaves out the samples that are named after the other judge.
set(not_for_algospot boj)
set(not_for_boj algospot)

# The options are those of run_samples.cmake.
function(add_samples_test name program)
  cmake_parse_arguments(option MUST_ONLY_END "COPY;LEAVE_OUT;MUST_NOT_WARN;SUBMISSION" COMPILE
                        ${ARGN})
  add_test(NAME samples.${name}
           COMMAND ${CMAKE_COMMAND} -DPROGRAM=${program} -DSAMPLES=${PROJECT_SOURCE_DIR}/samples
                   "-DCOMPILE=${option_COMPILE}"
                   -DSUBMISSION=${option_SUBMISSION} -DCOPY=${option_COPY}
                   -DLEAVE_OUT=${option_LEAVE_OUT} -DMUST_ONLY_END=${option_MUST_ONLY_END}
                   -DMUST_NOT_WARN=${option_MUST_NOT_WARN}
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
  file(WRITE ${judges}/empty.cpp "int main() {}\n")
  execute_process(COMMAND ${compiler} empty.cpp -lm -static WORKING_DIRECTORY ${judges}
                  RESULT_VARIABLE status OUTPUT_QUIET ERROR_QUIET)
  if(status EQUAL 0)
    set(${result} -static PARENT_SCOPE)
  else()
    set(${result} "" PARENT_SCOPE)
  endif()
endfunction()

# The test puts the submission at the path `copy`, and runs in that folder. Options are passed on.
function(add_submission_test kind judge copy program)
  set(name ${kind}.${judge})
  get_filename_component(directory ${copy} DIRECTORY)
  file(MAKE_DIRECTORY ${directory})
  add_samples_test(${name} ${program} LEAVE_OUT ${not_for_${judge}}
                   SUBMISSION ${${kind}} COPY ${copy} ${ARGN})
  set_tests_properties(samples.${name} PROPERTIES LABELS ${kind} WORKING_DIRECTORY ${directory})
endfunction()

# The test calls the compiler itself, with the remaining arguments. They make `program` of `source`.
function(add_test_built_by_command kind judge source program)
  add_submission_test(${kind} ${judge} ${judges}/${judge}-${kind}/${source} ./${program}
                      MUST_NOT_WARN ${NQUEENS_ALL_TESTS} COMPILE ${compiler} ${ARGN})
endfunction()

# Tests the short submission as the target nqueens_short_JUDGE, which only that test builds. The
# flags are GCC's, and take the place of the project's warnings.
function(add_test_built_by_cmake judge source)
  set(target nqueens_short_${judge})
  set(copy ${judges}/${judge}-short/${source})
  configure_file(${short} ${copy} COPYONLY)
  add_executable(${target} EXCLUDE_FROM_ALL ${copy})
  set_property(TARGET ${target} PROPERTY COMPILE_OPTIONS -UNDEBUG) # judges leave assert() on
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE ${ARGN})
  endif()
  set(build ${CMAKE_COMMAND} --build ${PROJECT_BINARY_DIR} --config $<CONFIG> --target ${target})
  add_submission_test(short ${judge} ${copy} $<TARGET_FILE:${target}> COMPILE ${build})
  set_tests_properties(samples.short.${judge} PROPERTIES RESOURCE_LOCK build_folder)
endfunction()

add_samples_test(main.cpp $<TARGET_FILE:nqueens_judge>)
add_samples_test(program $<TARGET_FILE:nqueens_program>)

# The Catch2 tests wait for this one. An endless loop in the counter would hold up several of them
# for minutes, and ctest would keep all that it prints.
add_samples_test(counter_ends $<TARGET_FILE:nqueens_program> MUST_ONLY_END)
set_tests_properties(samples.counter_ends PROPERTIES FIXTURES_SETUP counter_ends)

# Algospot's command has no -Wall, but a warning often explains a wrong answer. With -Wall alone, a
# newer Clang would accept `int row[n]`, which Algospot refuses.
set(algospot_warnings -Wall -Werror=vla)

# The judges run Linux.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  set(algospot_flags -O3 submission.cpp -pedantic-errors --std=c++0x)
  add_test_built_by_command(short algospot submission.cpp a.out ${algospot_flags}
                            ${algospot_warnings})
  add_test_built_by_command(fast algospot submission.cpp a.out ${algospot_flags})

  find_static_flag(static)
  set(boj_flags Main.cc -o Main -O2 -Wall -lm ${static} -std=gnu++17 -DONLINE_JUDGE -DBOJ)
  add_test_built_by_command(short boj Main.cc Main ${boj_flags})
  add_test_built_by_command(fast boj Main.cc Main ${boj_flags})

  set(unoptimised_flags main.cpp -O0 -std=c++11 -pedantic-errors -Wall -Wextra)
  if(NQUEENS_ALL_TESTS)
    list(APPEND unoptimised_flags -DDEBUG) # some editors define it, but no judge does
  endif()
  add_test_built_by_command(short unoptimised main.cpp a.out ${unoptimised_flags})
  add_test_built_by_command(fast unoptimised main.cpp a.out ${unoptimised_flags})
else()
  add_test_built_by_cmake(algospot submission.cpp -pedantic-errors ${algospot_warnings})
  set_target_properties(nqueens_short_algospot PROPERTIES CXX_STANDARD 11)

  add_test_built_by_cmake(boj Main.cc -Wall)
  set_target_properties(nqueens_short_boj PROPERTIES CXX_STANDARD 17 CXX_EXTENSIONS ON)
  target_compile_definitions(nqueens_short_boj PRIVATE ONLINE_JUDGE BOJ)
endif()
