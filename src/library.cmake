# The library's targets and its package: all that a project gets when it pulls this one in.

# Projects link the bare name too, so it is given up only to one that has taken it.
set(library nqueens)
if(TARGET nqueens)
  set(library nqueens_library)
endif()
add_library(${library} INTERFACE)
add_library(nqueens::nqueens ALIAS ${library})
set_target_properties(${library} PROPERTIES EXPORT_NAME nqueens)
target_include_directories(${library} INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_LIST_DIR}>)
target_compile_features(${library} INTERFACE cxx_std_11)

# For <nqueens/parallel.hpp>. Those who do not use it need no threads.
find_package(Threads)
add_library(nqueens_parallel INTERFACE)
add_library(nqueens::parallel ALIAS nqueens_parallel)
set_target_properties(nqueens_parallel PROPERTIES EXPORT_NAME parallel)
target_link_libraries(nqueens_parallel INTERFACE ${library} Threads::Threads)

# A project can export a library that links ours only if ours is exported too.
option(NQUEENS_INSTALL "Install the headers and the package config of nqueens" ON)
if(NQUEENS_INSTALL)
  include(GNUInstallDirs)
  include(CMakePackageConfigHelpers)
  set(package_directory ${CMAKE_INSTALL_DATADIR}/cmake/nqueens)
  write_basic_package_version_file(nqueens-config-version.cmake
                                   COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
  install(TARGETS ${library} nqueens_parallel EXPORT nqueens_library_targets
          INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(DIRECTORY src/nqueens TYPE INCLUDE FILES_MATCHING PATTERN *.hpp)
  install(EXPORT nqueens_library_targets NAMESPACE nqueens:: FILE nqueens-targets.cmake
          DESTINATION ${package_directory})
  install(FILES src/nqueens-config.cmake ${PROJECT_BINARY_DIR}/nqueens-config-version.cmake
          DESTINATION ${package_directory})
endif()
