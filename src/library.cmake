# The library's targets and its package: all that a project gets when it pulls this one in.

add_library(nqueens_library INTERFACE)
add_library(nqueens::nqueens ALIAS nqueens_library)
set_target_properties(nqueens_library PROPERTIES EXPORT_NAME nqueens)
target_include_directories(nqueens_library INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_LIST_DIR}>)
target_compile_features(nqueens_library INTERFACE cxx_std_11)

# For <nqueens/parallel.hpp>. Those who do not use it need no threads.
find_package(Threads)
add_library(nqueens_parallel INTERFACE)
add_library(nqueens::parallel ALIAS nqueens_parallel)
set_target_properties(nqueens_parallel PROPERTIES EXPORT_NAME parallel)
target_link_libraries(nqueens_parallel INTERFACE nqueens_library Threads::Threads)

# A project can export a library that links ours only if ours is exported too.
option(NQUEENS_INSTALL "Install the headers and the package config of nqueens" ON)
if(NQUEENS_INSTALL)
  # Including GNUInstallDirs would move a parent project's own install folders. So its variables
  # are used only where somebody has set them.
  set(include_directory include)
  if(CMAKE_INSTALL_INCLUDEDIR)
    set(include_directory ${CMAKE_INSTALL_INCLUDEDIR})
  endif()
  set(package_directory share/cmake/nqueens)
  if(CMAKE_INSTALL_DATADIR)
    set(package_directory ${CMAKE_INSTALL_DATADIR}/cmake/nqueens)
  endif()

  include(CMakePackageConfigHelpers)
  write_basic_package_version_file(nqueens-config-version.cmake
                                   COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
  install(TARGETS nqueens_library nqueens_parallel EXPORT nqueens_library_targets
          INCLUDES DESTINATION ${include_directory})
  install(DIRECTORY src/nqueens DESTINATION ${include_directory} COMPONENT nqueens_library
          FILES_MATCHING PATTERN *.hpp)
  install(EXPORT nqueens_library_targets NAMESPACE nqueens:: FILE nqueens-targets.cmake
          DESTINATION ${package_directory} COMPONENT nqueens_library)
  install(FILES src/nqueens-config.cmake ${PROJECT_BINARY_DIR}/nqueens-config-version.cmake
          DESTINATION ${package_directory} COMPONENT nqueens_library)
endif()
