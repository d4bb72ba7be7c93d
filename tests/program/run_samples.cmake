# Script: pipes each SAMPLES/NAME.in through PROGRAM and expects NAME.out and a silent stderr.
# With COMPILE, it first builds PROGRAM from a lone copy of SUBMISSION. With WARNINGS_FAIL, that must
# be silent too.
cmake_minimum_required(VERSION 3.16)

# As on a judge, blanks at the end of a line and empty lines at the end of the text do not count.
function(trim_ends variable)
  string(REGEX REPLACE "[ \t\r]+\n" "\n" text "${${variable}}\n")
  string(REGEX REPLACE "\n+$" "\n" text "${text}")
  set(${variable} "${text}" PARENT_SCOPE)
endfunction()

if(COMPILE)
  configure_file(${SUBMISSION} $ENV{SOURCE_NAME} COPYONLY)
  execute_process(COMMAND ${COMPILE} ERROR_VARIABLE diagnostics RESULT_VARIABLE status)
  if(NOT status EQUAL 0 OR (WARNINGS_FAIL AND NOT diagnostics STREQUAL ""))
    message(FATAL_ERROR "the submission does not compile cleanly:\n${diagnostics}")
  endif()
endif()

# The folder's name may hold wildcards. In brackets of their own, they stand for themselves.
string(REGEX REPLACE "[[*?]" "[\\0]" samples_pattern "${SAMPLES}")
file(GLOB inputs "${samples_pattern}/[!.]*.in") # macOS may leave a ._NAME.in beside each file
if(NOT inputs)
  message(FATAL_ERROR "no samples in ${SAMPLES}")
endif()
foreach(input IN LISTS inputs)
  string(REGEX REPLACE "in$" "out" answer ${input})
  file(STRINGS ${answer} lines) # unlike READ, this passes over a byte-order mark
  list(JOIN lines "\n" expected)
  execute_process(COMMAND ${PROGRAM} INPUT_FILE ${input}
                  OUTPUT_VARIABLE output ERROR_VARIABLE errors RESULT_VARIABLE status)
  trim_ends(expected)
  trim_ends(output)
  if(NOT status EQUAL 0 OR NOT output STREQUAL expected OR NOT errors STREQUAL "")
    message(FATAL_ERROR "${input}: exit ${status}\n"
                        "expected:\n${expected}stdout:\n${output}stderr:\n${errors}")
  endif()
endforeach()
