# Script: pipes each SAMPLES/NAME.in through PROGRAM and expects NAME.out. It may also be given:
#
#     COMPILE         a command that first builds PROGRAM from SUBMISSION, copied to the path COPY
#     LEAVE_OUT       the start of the names of samples to pass over, in lower case
#     MUST_BE_SILENT  text on stderr fails
#     MUST_NOT_WARN   any word from COMPILE fails
#     MUST_ONLY_END   the answers are not checked
#
# Run it through ctest, which has the time limit: see samples.cmake.
cmake_minimum_required(VERSION 3.16)
include("${CMAKE_CURRENT_LIST_DIR}/../../src/submit/inline.cmake") # for read_source()

set(shown_length 400) # of what the program has written
get_filename_component(copy_name "${COPY}" NAME)

# FATAL_ERROR would reflow the text.
function(fail report)
  message(NOTICE "${report}")
  message(FATAL_ERROR "The test has failed, for the reason above.")
endfunction()

# As on a judge, blanks at the end of a line and empty lines at the end of the text do not count.
# The patterns never start at a blank, which would take quadratic time on a long run of them.
function(trim_ends variable)
  string(REGEX MATCH "^.*[^ \t\r\n]" text "${${variable}}")
  string(REGEX REPLACE "([^ \t\r])[ \t\r]+\n" "\\1\n" text "${text}")
  set(${variable} "${text}" PARENT_SCOPE)
endfunction()

function(shorten variable)
  string(SUBSTRING "${${variable}}" 0 ${shown_length} start)
  if(NOT start STREQUAL "${${variable}}")
    set(${variable} "${start}\n[the rest is left out]" PARENT_SCOPE)
  endif()
endfunction()

# People edit the file that a message names, but the next run overwrites the copy. So a place such
# as Main.cc:6, or MSVC's Main.cc(6), gets the submission's path.
function(point_to_submission variable)
  # A dot matches any character that is special in a pattern, and either kind of slash.
  string(REGEX REPLACE "[^A-Za-z0-9]" "." absolute_path "${COPY}")
  set(relative_path "[-a-z/\\]*${copy_name}") # the build's own folders have plain names
  string(REGEX REPLACE "(${absolute_path}|${relative_path})([:(])" "${SUBMISSION}\\2"
         text "${${variable}}")
  set(${variable} "${text}" PARENT_SCOPE)
endfunction()

# A warning is often the cause of a wrong answer, so a report always has what the compiler said.
function(compile_submission)
  configure_file("${SUBMISSION}" "${COPY}" COPYONLY)
  file(TOUCH "${COPY}") # or a build tool would compile, and warn, only on the first run
  message(NOTICE "${copy_name} is a copy of ${SUBMISSION}")
  execute_process(COMMAND ${COMPILE} COMMAND_ECHO STDERR
                  OUTPUT_VARIABLE diagnostics ERROR_VARIABLE diagnostics RESULT_VARIABLE status)
  point_to_submission(diagnostics)
  message(NOTICE "${diagnostics}")
  if(NOT status EQUAL 0 OR (MUST_NOT_WARN AND NOT diagnostics STREQUAL ""))
    fail("the submission does not compile cleanly")
  endif()
endfunction()

function(find_samples result)
  # The folder's name may hold wildcards. In brackets of their own, they stand for themselves.
  string(REGEX REPLACE "[[*?]" "[\\0]" samples_pattern "${SAMPLES}")
  file(GLOB inputs "${samples_pattern}/[!.]*.in") # macOS may leave a ._NAME.in beside each file
  set(samples "")
  foreach(input IN LISTS inputs)
    get_filename_component(sample "${input}" NAME_WLE)
    string(TOLOWER "${sample}" lower_case_name)
    if(NOT LEAVE_OUT OR NOT lower_case_name MATCHES "^${LEAVE_OUT}")
      list(APPEND samples "${sample}")
    endif()
  endforeach()
  set(${result} "${samples}" PARENT_SCOPE)
endfunction()

# This run keeps no output, since an endless loop would fill the memory or the disk with it.
# ctest's limit comes first: this one serves only after somebody has killed ctest itself.
function(check_that_it_ends sample)
  execute_process(COMMAND ${PROGRAM} INPUT_FILE "${SAMPLES}/${sample}.in" TIMEOUT 300
                  OUTPUT_QUIET ERROR_QUIET RESULT_VARIABLE status)
  if(status MATCHES "timeout")
    fail("${sample}.in: still running, so this test gives up")
  endif()
endfunction()

# file(STRINGS) would drop the letters of any encoding that it does not expect.
function(read_answers sample result)
  read_source("${SAMPLES}/${sample}.out" text)
  string(ASCII 26 ctrl_z)
  string(REPLACE "${ctrl_z}" "" text "${text}")
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

function(check_answers sample)
  read_answers("${sample}" expected)
  execute_process(COMMAND ${PROGRAM} INPUT_FILE "${SAMPLES}/${sample}.in"
                  OUTPUT_VARIABLE output ERROR_VARIABLE errors RESULT_VARIABLE status)
  trim_ends(expected)
  trim_ends(output)
  if(NOT status EQUAL 0)
    set(reason "exit status: ${status}")
  elseif(NOT output STREQUAL expected)
    set(reason "wrong answer")
    if(expected MATCHES "[^\t\n -~]") # such a character may be invisible
      string(APPEND reason ", but ${sample}.out is not plain ASCII")
    endif()
  elseif(MUST_BE_SILENT AND NOT errors STREQUAL "")
    set(reason "text on stderr, which fails only the whole suite")
  else()
    return()
  endif()
  shorten(output)
  shorten(errors)
  if(COPY)
    point_to_submission(errors) # a failed assert() names its place
  endif()
  fail("${sample}.in: ${reason}\nexpected:\n${expected}\nstdout:\n${output}\nstderr:\n${errors}")
endfunction()

if(COMPILE)
  compile_submission()
endif()

find_samples(samples)
if(samples STREQUAL "")
  fail("no samples for this test in ${SAMPLES}")
endif()
foreach(sample IN LISTS samples)
  message(STATUS "running ${sample}.in") # the first such line starts ctest's clock
  check_that_it_ends("${sample}")
  if(NOT MUST_ONLY_END)
    check_answers("${sample}")
  endif()
endforeach()
