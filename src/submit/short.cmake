# The text of the short file to paste: src/main.cpp with the plain counter, and without what only a
# library needs. Start reading at make_short_submission(), the last function.
include("${CMAKE_CURRENT_LIST_DIR}/inline.cmake")

function(inline_plain_counter)
  string(REPLACE "nqueens/count.hpp" "nqueens/plain.hpp" text "${text}")
  string(REPLACE "count_solutions" "count_plain" text "${text}")
  set(inlined "")
  inline_headers("${src}")
  set(text "${text}" PARENT_SCOPE)
endfunction()

# The limit is the only other thing that main.cpp gets through count.hpp.
function(add_size_limit)
  if(text MATCHES "int max_board_size")
    return()
  endif()
  read_source("${src}/nqueens/base/board_size.hpp" header)
  string(REGEX MATCH "int max_board_size[^\n]*" limit "${header}")
  string(REGEX REPLACE "${border}\n*" "${border}\n\nconst ${limit}\n" text "${text}")
  set(text "${text}" PARENT_SCOPE)
endfunction()

function(drop_namespaces)
  set(name "(nqueens::detail|nqueens|detail)")
  set(opening "namespace ${name}[ \n]*{")
  set(closing_comment " *// *namespace ${name} *\n")
  string(REGEX MATCHALL "${opening}" namespaces "${text}")
  foreach(namespace IN LISTS namespaces)
    # Its closing brace has a comment that says so, or else is the last brace of the counter.
    if(text MATCHES "}${closing_comment}")
      # Without the ^, this would take quadratic time.
      string(REGEX REPLACE "^(.*)}(${closing_comment})" "\\1\\2" text "${text}")
    else()
      string(REGEX REPLACE "}([^}]*${border})" "\\1" text "${text}")
    endif()
  endforeach()
  string(REGEX REPLACE "${opening}|${closing_comment}" "\n" text "${text}")
  string(REGEX REPLACE "using (namespace )?${name}(::[A-Za-z0-9_]+)?;" "" text "${text}")
  string(REGEX REPLACE "([^A-Za-z0-9_])${name}::" "\\1" text "${text}")
  set(text "${text}" PARENT_SCOPE)
endfunction()

function(drop_clutter)
  string(REPLACE "\ninline " "\n" text "${text}")
  set(cstdint "\n#include <cstdint>\n")
  string(REGEX REPLACE "(${cstdint}.*)${cstdint}" "\\1\n" text "${text}") # the second of two
  string(REGEX REPLACE "\n[ \n]*\n" "\n\n" text "${text}") # a run of blank lines
  set(text "${text}" PARENT_SCOPE)
endfunction()

function(make_short_submission result)
  read_main()
  inline_plain_counter()
  add_size_limit()
  drop_namespaces()
  drop_clutter()
  set(${result} "\
// N queens: paste this whole file. It is generated from src/main.cpp and src/nqueens/plain.hpp.
//${text}" PARENT_SCOPE)
endfunction()
