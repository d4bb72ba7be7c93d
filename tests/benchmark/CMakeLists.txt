add_executable(nqueens_benchmark EXCLUDE_FROM_ALL benchmark.cpp projection.cpp trial.cpp)
add_executable(nqueens_sampler EXCLUDE_FROM_ALL sampler.cpp)
target_link_libraries(nqueens_benchmark PRIVATE nqueens::nqueens)
target_link_libraries(nqueens_sampler PRIVATE nqueens::nqueens)
