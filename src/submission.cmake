# Writes submit/main.cpp in the build directory: src/main.cpp with the library's headers inlined,
# the standard includes gathered at the top and the NQUEENS_CLI branches left out.

# Sets `result` to the text of `path`, each project header inlined where it is first included.
function(inline_headers path result)
  get_property(seen GLOBAL PROPERTY NQUEENS_INLINED)
  if(path IN_LIST seen)
    set(${result} "" PARENT_SCOPE)
    return()
  endif()
  set_property(GLOBAL APPEND PROPERTY NQUEENS_INLINED "${path}")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${path}")

  file(READ "${path}" text)
  string(REPLACE "#pragma once\n" "" text "${text}")
  string(REGEX REPLACE "#ifdef NQUEENS_CLI\n[^#]*#else\n([^#]*)#endif\n" "\\1" text "${text}")
  string(REGEX REPLACE "#ifdef NQUEENS_CLI\n#include[^#]*#endif\n" "" text "${text}")

  get_filename_component(directory "${path}" DIRECTORY)
  set(headers "")
  while(text MATCHES "#include \"([^\"]+)\"\n")
    string(REPLACE "${CMAKE_MATCH_0}" "" text "${text}")
    inline_headers("${directory}/${CMAKE_MATCH_1}" header)
    string(APPEND headers "${header}")
  endwhile()
  file(RELATIVE_PATH name "${PROJECT_SOURCE_DIR}" "${path}")
  set(${result} "${headers}\n// ==== ${name} ====\n${text}" PARENT_SCOPE)
endfunction()

function(write_submission path)
  inline_headers("${PROJECT_SOURCE_DIR}/src/main.cpp" text)

  # Only standard headers have no dot in their name; the intrinsics stay behind their #if.
  string(REGEX MATCHALL "#include <[a-z_]+>\n" includes "${text}")
  string(REGEX REPLACE "#include <[a-z_]+>\n" "" text "${text}")
  list(REMOVE_DUPLICATES includes)
  list(SORT includes)
  list(JOIN includes "" includes)
  string(REGEX REPLACE "\n\n\n+" "\n\n" text "${text}")

  file(WRITE "${path}.new"
       "// nqueens ${PROJECT_VERSION}, for BOJ 9663 and Algospot NQUEEN: paste this whole file.\n"
       "// Generated from src/; main() is at the end.\n${includes}${text}")
  file(COPY_FILE "${path}.new" "${path}" ONLY_IF_DIFFERENT)
  file(REMOVE "${path}.new")
endfunction()

write_submission("${PROJECT_BINARY_DIR}/submit/main.cpp")
