# What NQUEENS_ALL_TESTS adds: the tests that need a POSIX shell, the system's tools, or Linux.

function(add_skipped_test name)
  add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} -E false)
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 1)
endfunction()

if(NOT UNIX)
  add_skipped_test(the_other_tests_need_a_POSIX_system)
  return()
endif()

target_sources(nqueens_tests PRIVATE
  program/build_test.cpp
  program/cli_test.cpp
  program/generator_test.cpp
  program/headers_test.cpp
  program/judge_program_test.cpp
  program/judge_rules_test.cpp
  program/package_test.cpp
  program/plain_ctest_test.cpp
  program/records_test.cpp
  program/resume_test.cpp
  program/run_samples_test.cpp
  program/save_test.cpp
  program/submission_test.cpp
  program/time_limit_test.cpp
  support/shell.cpp
  unit/system_test.cpp)
target_compile_definitions(nqueens_tests PRIVATE
  NQUEENS_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  NQUEENS_BINARY_DIR="${PROJECT_BINARY_DIR}"
  NQUEENS_PROGRAM_DIR="$<TARGET_FILE_DIR:nqueens_program>")
add_dependencies(nqueens_tests nqueens_judge nqueens_program)

if(TEST samples.short.unoptimised) # only Linux has the judges' commands
  target_sources(nqueens_tests PRIVATE program/judge_commands_test.cpp)
endif()

# The BSDs and macOS have another program of this name.
execute_process(COMMAND script --version OUTPUT_VARIABLE script_version ERROR_QUIET)
if(script_version MATCHES "util-linux")
  target_sources(nqueens_tests PRIVATE program/terminal_test.cpp)
else()
  add_skipped_test(terminal_tests_need_script_from_util-linux)
endif()

# moreutils has another program of this name. Some releases of GNU's refuse an unusual TMPDIR.
set(oldest_parallel 20221122) # an older one may lack a form of login that the tests use
execute_process(COMMAND env TMPDIR=/tmp parallel --plain --minversion ${oldest_parallel}
                RESULT_VARIABLE parallel_status OUTPUT_QUIET ERROR_QUIET)
if(parallel_status EQUAL 0)
  target_sources(nqueens_tests PRIVATE
    program/spread_install_test.cpp
    program/spread_password_test.cpp
    program/spread_signal_test.cpp
    program/spread_test.cpp)
  if(script_version MATCHES "util-linux")
    target_sources(nqueens_tests PRIVATE program/spread_terminal_test.cpp)
  endif()
  execute_process(COMMAND sshpass -V RESULT_VARIABLE sshpass_status OUTPUT_QUIET ERROR_QUIET)
  if(sshpass_status EQUAL 0)
    target_sources(nqueens_tests PRIVATE program/spread_sshpass_test.cpp)
  else()
    add_skipped_test(password_tests_need_sshpass)
  endif()
else()
  add_skipped_test(spreading_tests_need_GNU_parallel_${oldest_parallel}_or_later)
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
