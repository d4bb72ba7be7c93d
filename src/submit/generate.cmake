# Makes the files to paste out of src/main.cpp and its headers.
#
#     cmake -P src/submit/generate.cmake
#
# rewrites the short one, src/submit/main.cpp, or the file that -DOUTPUT names. A build includes
# this file to write the fast one.
cmake_minimum_required(VERSION 3.16)

# Replaces each #include "..." in the variable `text` by its header, or by nothing if the list
# `inlined` has that header already.
function(inline_headers directory)
  while(text MATCHES "\n#include \"([^\"]+)\"")
    get_filename_component(path "${directory}/${CMAKE_MATCH_1}" ABSOLUTE)
    string(FIND "${text}" "${CMAKE_MATCH_0}" start)
    string(LENGTH "${CMAKE_MATCH_0}" length)
    math(EXPR end "${start} + ${length}")
    string(SUBSTRING "${text}" 0 ${start} before)
    string(SUBSTRING "${text}" ${end} -1 after)
    set(text "")
    if(NOT path IN_LIST inlined)
      list(APPEND inlined "${path}")
      file(READ "${path}" text)
      string(REPLACE "#pragma once" "" text "${text}")
      get_filename_component(its_directory "${path}" DIRECTORY)
      inline_headers("${its_directory}")
    endif()
    string(REGEX REPLACE "\n\n\n+" "\n\n" text "${before}${text}${after}")
  endwhile()
  set(text "${text}" PARENT_SCOPE)
  set(inlined "${inlined}" PARENT_SCOPE)
endfunction()

get_filename_component(src "${CMAKE_CURRENT_LIST_DIR}" DIRECTORY)
file(READ "${src}/main.cpp" text)
set(inlined "")
# The comment on that #include points to files which a pasted file does not have beside it.
string(REGEX REPLACE "(\n//[^\n]*)+(\n#include \")" "\\2" text "${text}")
# The #include marks the place, since a learner may change any line after it.
set(border "// The method ends here. The rest reads the input and prints the answers.")
string(REGEX REPLACE "#include \"nqueens/count.hpp[^\n]*" "\\0\n\n${border}" text "${text}")

if(CMAKE_SCRIPT_MODE_FILE)
  file(READ "${src}/nqueens/base/board_size.hpp" board_size)
  string(REGEX MATCH "constexpr int max_board_size[^\n]*" limit "${board_size}")
  string(REGEX REPLACE "${border}\n*" "${border}\n\n${limit}\n" text "${text}")
  string(REPLACE "count.hpp" "plain.hpp" text "${text}")
  string(REPLACE "count_solutions" "count_plain" text "${text}")
  inline_headers("${src}")
  # Spare the learner what only a library needs.
  string(REGEX REPLACE "\n(}+  // )?namespace nqueens[^\n]*\n|nqueens::|inline " "" text "${text}")
  string(REPLACE "\n\n#include <cstdint>\n" "\n" text "${text}")
  string(REPLACE "constexpr" "const" text "${text}")
  if(NOT OUTPUT)
    set(OUTPUT "${CMAKE_CURRENT_LIST_DIR}/main.cpp")
  endif()
  file(WRITE "${OUTPUT}" "\
// N queens: paste this whole file. It is generated from src/main.cpp and src/nqueens/plain.hpp.
//
${text}")
else()
  inline_headers("${src}")
  file(WRITE "${PROJECT_BINARY_DIR}/CMakeFiles/submission.cpp" "\
// nqueens ${PROJECT_VERSION}: paste this whole file, which is generated from src/main.cpp and the fast
// counter. main() is at the end. The file to learn from is src/submit/main.cpp.
//
${text}")
  configure_file("${PROJECT_BINARY_DIR}/CMakeFiles/submission.cpp" submit/main.cpp COPYONLY)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${src}/main.cpp" ${inlined})
endif()
