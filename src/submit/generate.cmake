# Script: renews the short file to paste, src/submit/main.cpp, unless somebody has edited it.
#
#     cmake -P src/submit/generate.cmake
#
# generated.sha256 holds the hash of the text that was last written. A file to paste with another
# hash has been edited, and a fresh text with another hash means that the sources have been.
#
# With -DCHECK=ON before the -P, this writes nothing, and fails unless the file is the fresh text.
# If only that file has been edited, the message has a word that tells ctest to skip the test.
# With -DOUTPUT=FILE, it writes the fresh text to FILE alone.
cmake_minimum_required(VERSION 3.16)
include("${CMAKE_CURRENT_LIST_DIR}/short.cmake")

set(submission_file "${CMAKE_CURRENT_LIST_DIR}/main.cpp")
set(hash_file "${CMAKE_CURRENT_LIST_DIR}/generated.sha256")

function(is_last_written text result)
  set(last_hash "")
  if(EXISTS "${hash_file}")
    file(STRINGS "${hash_file}" last_hash)
  endif()
  string(SHA256 hash "${text}")
  string(COMPARE EQUAL "${hash}" "${last_hash}" is_equal)
  set(${result} ${is_equal} PARENT_SCOPE)
endfunction()

function(check_submission fresh)
  set(remedy "Run:\n  cmake -P src/submit/generate.cmake")
  if(NOT EXISTS "${submission_file}")
    message(FATAL_ERROR "src/submit/main.cpp is missing. ${remedy}")
  endif()
  is_last_written("${fresh}" are_sources_unchanged)
  if(NOT are_sources_unchanged)
    message(FATAL_ERROR "src/submit/main.cpp lacks a change to src/main.cpp or plain.hpp. "
                        "${remedy}")
  endif()
  read_source("${submission_file}" present)
  if(NOT present STREQUAL fresh)
    message(FATAL_ERROR "SKIP_THIS_TEST: src/submit/main.cpp is your own, not the generated text.")
  endif()
endfunction()

function(refuse_to_lose_edits fresh)
  if(NOT EXISTS "${submission_file}")
    return()
  endif()
  read_source("${submission_file}" present)
  is_last_written("${present}" is_untouched)
  if(NOT is_untouched AND NOT present STREQUAL fresh)
    message(FATAL_ERROR "src/submit/main.cpp has been edited, so it is left as it is.\n"
                        "To get a fresh one, move that file away and run this command again.")
  endif()
endfunction()

make_short_submission(fresh)
if(CHECK)
  check_submission("${fresh}")
elseif(OUTPUT)
  file(WRITE "${OUTPUT}" "${fresh}")
else()
  refuse_to_lose_edits("${fresh}")
  string(SHA256 fresh_hash "${fresh}")
  file(WRITE "${submission_file}" "${fresh}")
  file(WRITE "${hash_file}" "${fresh_hash}\n")
endif()
