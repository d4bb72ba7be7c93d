# Somebody else's project. The tests copy it out of the checkout, and give it nqueens from an install
# or from NQUEENS_URL. It has a target of that name too, which it makes first if OWN_FIRST is on.
# Otherwise it asks for the package before it has a language. It exports a library that links ours.
cmake_minimum_required(VERSION 3.16)
project(consumer LANGUAGES NONE)
set(CMAKE_CXX_STANDARD 11)

macro(make_own_target)
  enable_language(CXX)
  add_executable(nqueens main.cpp)
endmacro()

if(OWN_FIRST)
  make_own_target()
endif()

if(NQUEENS_URL)
  include(FetchContent)
  FetchContent_Declare(nqueens GIT_REPOSITORY ${NQUEENS_URL} GIT_TAG main)
  FetchContent_MakeAvailable(nqueens)
  if(TARGET nqueens_tests OR TARGET nqueens_program OR CMAKE_BUILD_TYPE)
    message(FATAL_ERROR "nqueens brought more than its library")
  endif()
else()
  find_package(nqueens 1.0 REQUIRED)
endif()

if(NOT OWN_FIRST)
  make_own_target()
endif()

get_target_property(needed nqueens::nqueens INTERFACE_LINK_LIBRARIES)
if(needed)
  message(FATAL_ERROR "a count without threads needs ${needed}")
endif()

add_library(puzzles INTERFACE)
target_link_libraries(puzzles INTERFACE nqueens::nqueens nqueens::parallel)
install(TARGETS puzzles EXPORT nqueens)
install(EXPORT nqueens DESTINATION share/puzzles)

target_link_libraries(nqueens PRIVATE puzzles)
