# Makes the files to paste out of src/main.cpp and its headers.
#
#     cmake -P src/submit/generate.cmake
#
# rewrites the short one, src/submit/main.cpp, or the file that -DOUTPUT names. A build includes
# this file to write the fast one.
cmake_minimum_required(VERSION 3.16)

get_filename_component(nqueens_src "${CMAKE_CURRENT_LIST_DIR}" DIRECTORY)

# Sets `result` to the text of `path`, after that of the project headers which it is the first to
# include; so a header must guard its own platform code. Conditionals on NQUEENS_CLI (never
# defined), NQUEENS_SUBMISSION (always) and NQUEENS_SHORT (if `is_short`) are resolved, and all
# others are kept. Standard includes outside those are gathered in the property NQUEENS_INCLUDES.
function(inline_file path result)
  get_filename_component(path "${path}" ABSOLUTE)
  get_filename_component(directory "${path}" DIRECTORY)
  get_property(seen GLOBAL PROPERTY NQUEENS_INLINED)
  set(${result} "" PARENT_SCOPE)
  if(path IN_LIST seen)
    return()
  endif()
  set_property(GLOBAL APPEND PROPERTY NQUEENS_INLINED "${path}")

  file(READ "${path}" rest)
  set(rest "\n${rest}")
  if(path STREQUAL "${nqueens_src}/main.cpp") # its first line is about the unbundled file
    string(REGEX REPLACE "^\n// The judge program[^\n]*" "\n" rest "${rest}")
  endif()
  set(headers "")
  set(text "")
  set(open taken) # the open conditionals, each one taken, dropped or kept
  while(rest MATCHES "\n[ \t]*#[ \t]*([a-z]*)([^\n]*)")
    set(line "${CMAKE_MATCH_0}")
    set(directive "${CMAKE_MATCH_1}")
    set(operand "${CMAKE_MATCH_2}")
    string(FIND "${rest}" "${line}" start)
    string(LENGTH "${line}" length)
    math(EXPR end "${start} + ${length}")
    string(SUBSTRING "${rest}" 0 ${start} code)
    string(SUBSTRING "${rest}" ${end} -1 rest)
    if(NOT "dropped" IN_LIST open)
      string(APPEND text "${code}")
    endif()

    list(GET open -1 innermost)
    if("${directive}${operand}" MATCHES "^if(n?)def +NQUEENS_(CLI|SUBMISSION|SHORT) *(//.*)?$")
      set(states dropped taken)
      if(CMAKE_MATCH_2 STREQUAL "SUBMISSION" OR (is_short AND CMAKE_MATCH_2 STREQUAL "SHORT"))
        list(REVERSE states)
      endif()
      string(LENGTH "${CMAKE_MATCH_1}" negated)
      list(GET states ${negated} state)
      list(APPEND open ${state})
      continue()
    elseif((directive MATCHES "^(el)?if" AND operand MATCHES "NQUEENS_(CLI|SUBMISSION|SHORT)")
           OR (directive STREQUAL "elif" AND NOT innermost STREQUAL "kept"))
      message(FATAL_ERROR "${path}: test NQUEENS_CLI, NQUEENS_SUBMISSION and NQUEENS_SHORT with "
                          "#ifdef, #ifndef and #else alone, not with${line}")
    elseif(directive MATCHES "^if")
      list(APPEND open kept)
    elseif(directive MATCHES "^(else|endif)$" AND NOT innermost STREQUAL "kept")
      list(POP_BACK open)
      if("${directive} ${innermost}" STREQUAL "else taken")
        list(APPEND open dropped)
      elseif(directive STREQUAL "else")
        list(APPEND open taken)
      endif()
      continue()
    elseif(directive STREQUAL "endif")
      list(POP_BACK open)
    endif()

    if("dropped" IN_LIST open OR "${directive}${operand}" STREQUAL "pragma once")
    elseif("${directive}${operand}" MATCHES "^include *\"([^\"]+)\"")
      inline_file("${directory}/${CMAKE_MATCH_1}" header)
      string(APPEND headers "${header}")
    elseif("${directive}${operand}" MATCHES "^include *(<[^>]+>)" AND NOT "kept" IN_LIST open)
      set_property(GLOBAL APPEND PROPERTY NQUEENS_INCLUDES "#include ${CMAKE_MATCH_1}")
    else()
      string(APPEND text "${line}")
    endif()
  endwhile()

  if(is_short)
    string(REGEX REPLACE "(\n//[^\n]*)\n\n+" "\\1\n" text "${text}${rest}")
  else()
    file(RELATIVE_PATH name "${nqueens_src}/.." "${path}")
    set(text "\n// ==== ${name} ====${text}${rest}")
  endif()
  set(${result} "${headers}${text}" PARENT_SCOPE)
endfunction()

# Sets `result` to a whole submission, with the plain counter first.
function(bundle is_short head result)
  inline_file("${nqueens_src}/nqueens/plain.hpp" counter)
  inline_file("${nqueens_src}/main.cpp" program)
  get_property(includes GLOBAL PROPERTY NQUEENS_INCLUDES)
  list(REMOVE_DUPLICATES includes)
  list(SORT includes)
  list(JOIN includes "\n" includes)
  string(REGEX REPLACE "\n\n\n+" "\n\n" text "${head}${includes}\n${counter}${program}")
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

if(CMAKE_SCRIPT_MODE_FILE)
  bundle(TRUE [[
// N queens, for BOJ 9663 and Algospot NQUEEN: paste this whole file. It is the short program,
// generated from src/. `cmake -B build` writes the fast one, build/submit/main.cpp.
// A lone N typed by hand needs the end of input (Ctrl-D, or Ctrl-Z on Windows), or `1` in front.
]] text)
  if(NOT OUTPUT)
    set(OUTPUT "${CMAKE_CURRENT_LIST_DIR}/main.cpp")
  endif()
  file(WRITE "${OUTPUT}" "${text}")
else()
  bundle(FALSE "\
// nqueens ${PROJECT_VERSION}, for BOJ 9663 and Algospot NQUEEN: paste this whole file. It is the fast program,
// generated from src/, with main() at the end. The short one is src/submit/main.cpp.
" text)
  file(WRITE "${PROJECT_BINARY_DIR}/CMakeFiles/submission.cpp" "${text}")
  configure_file("${PROJECT_BINARY_DIR}/CMakeFiles/submission.cpp" submit/main.cpp COPYONLY)
  get_property(sources GLOBAL PROPERTY NQUEENS_INLINED)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${sources})
endif()
