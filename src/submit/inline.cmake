# What both files to paste start from: src/main.cpp with its headers inlined. Most functions here
# and in short.cmake work on their caller's variable `text`.

get_filename_component(src "${CMAKE_CURRENT_LIST_DIR}" DIRECTORY)
set(border "// The method ends here. The rest reads the input and prints the answers.")

# Gives the same text however an editor has saved the file: file(READ) turns CRLF into LF.
function(read_source path result)
  file(READ "${path}" source)
  string(ASCII 239 187 191 byte_order_mark)
  string(REPLACE "${byte_order_mark}" "" source "${source}")
  set(${result} "${source}" PARENT_SCOPE)
endfunction()

# Sets `text` to src/main.cpp, with the border after the counter's #include.
function(read_main)
  read_source("${src}/main.cpp" text)
  string(PREPEND text "\n") # so that the first line starts like any other
  # One spelling for every #include of ours.
  string(REGEX REPLACE "\n *#include *[<\"](nqueens/[^>\"]+)[>\"]" "\n#include \"\\1\""
         text "${text}")
  # The comment on that #include points to files which a pasted file does not have beside it.
  string(REGEX REPLACE "(\n//[^\n]*)+(\n#include \"nqueens/)" "\\2" text "${text}")
  # The last such #include marks the place, since a learner may change any line after it.
  string(REGEX REPLACE "^.*\n#include \"nqueens/[^\n]*" "\\0\n\n${border}" text "${text}")
  set(text "${text}" PARENT_SCOPE)
endfunction()

# Replaces each #include "..." by its header, or by nothing if the list `inlined` has that header
# already. A header that is not in `directory` is left to the compiler, as #include <...>.
function(inline_headers directory)
  while(text MATCHES "\n#include \"([^\"]+)\"")
    set(name "${CMAKE_MATCH_1}")
    get_filename_component(path "${directory}/${name}" ABSOLUTE)
    string(FIND "${text}" "${CMAKE_MATCH_0}" start)
    string(LENGTH "${CMAKE_MATCH_0}" length)
    math(EXPR end "${start} + ${length}")
    string(SUBSTRING "${text}" 0 ${start} before)
    string(SUBSTRING "${text}" ${end} -1 after)
    set(text "")
    if(NOT EXISTS "${path}")
      set(text "\n#include <${name}>")
    elseif(NOT path IN_LIST inlined)
      list(APPEND inlined "${path}")
      read_source("${path}" header)
      string(REPLACE "\n#pragma once" "" text "\n${header}")
      get_filename_component(its_directory "${path}" DIRECTORY)
      inline_headers("${its_directory}")
    endif()
    string(REGEX REPLACE "\n\n\n+" "\n\n" text "${before}${text}${after}")
  endwhile()
  set(text "${text}" PARENT_SCOPE)
  set(inlined "${inlined}" PARENT_SCOPE)
endfunction()
