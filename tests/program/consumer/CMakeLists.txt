# Somebody else's project. The tests copy it out of the checkout and build it both ways.
cmake_minimum_required(VERSION 3.16)
project(consumer LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 11)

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

get_target_property(needed nqueens::nqueens INTERFACE_LINK_LIBRARIES)
if(needed)
  message(FATAL_ERROR "a count without threads needs ${needed}")
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE nqueens::nqueens)
