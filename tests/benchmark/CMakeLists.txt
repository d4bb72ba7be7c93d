add_executable(nqueens_forced EXCLUDE_FROM_ALL forced_counter.cpp)
target_link_libraries(nqueens_forced PRIVATE nqueens)

add_executable(nqueens_benchmark EXCLUDE_FROM_ALL benchmark.cpp trial.cpp)
target_link_libraries(nqueens_benchmark PRIVATE nqueens)
add_dependencies(nqueens_benchmark nqueens_forced nqueens_program)
target_compile_definitions(nqueens_benchmark PRIVATE
  FORCED_COUNTER="$<TARGET_FILE:nqueens_forced>"
  PROGRAM="$<TARGET_FILE:nqueens_program>")

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  set(submission ${PROJECT_BINARY_DIR}/submit/main.cpp)
  add_custom_command(OUTPUT Main DEPENDS ${submission}
                     COMMAND ${CMAKE_CXX_COMPILER} ${submission} ${boj_flags})
  target_sources(nqueens_benchmark PRIVATE Main)
  target_compile_definitions(nqueens_benchmark PRIVATE
                             SUBMISSION="${CMAKE_CURRENT_BINARY_DIR}/Main")
endif()
