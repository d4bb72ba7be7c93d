# Somebody else's project. The tests copy it out of the checkout and build it both ways. It asks for
# nqueens before it has a language, has a target of that name, and exports a library that links it.
cmake_minimum_required(VERSION 3.16)
project(consumer LANGUAGES NONE)
if(NOT NQUEENS_URL)
  find_package(nqueens 1.0 REQUIRED)
endif()
enable_language(CXX)
set(CMAKE_CXX_STANDARD 11)

add_executable(nqueens main.cpp)

if(NQUEENS_URL)
  include(FetchContent)
  FetchContent_Declare(nqueens GIT_REPOSITORY ${NQUEENS_URL} GIT_TAG main)
  FetchContent_MakeAvailable(nqueens)
  if(TARGET nqueens_tests OR TARGET nqueens_program OR CMAKE_BUILD_TYPE)
    message(FATAL_ERROR "nqueens brought more than its library")
  endif()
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
