# Only nqueens::parallel needs threads, so the package does not insist on them.
if(CMAKE_CXX_COMPILER_LOADED)
  find_package(Threads QUIET)
endif()
include("${CMAKE_CURRENT_LIST_DIR}/nqueens-targets.cmake")
