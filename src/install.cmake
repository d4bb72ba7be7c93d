# What `cmake --install` and `cpack` deliver: the programs, the headers and a package config.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_directory ${CMAKE_INSTALL_DATADIR}/cmake/nqueens)
write_basic_package_version_file(nqueens-config-version.cmake
                                 COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)

install(TARGETS nqueens_program)
install(PROGRAMS src/cli/nqueens-spread TYPE BIN)
install(TARGETS nqueens nqueens_parallel EXPORT nqueens
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY src/nqueens TYPE INCLUDE)
install(EXPORT nqueens NAMESPACE nqueens:: FILE nqueens-targets.cmake
        DESTINATION ${package_directory})
install(FILES src/nqueens-config.cmake ${PROJECT_BINARY_DIR}/nqueens-config-version.cmake
        DESTINATION ${package_directory})
install(FILES README.md TYPE DOC)

set(CPACK_GENERATOR TGZ)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_VERBATIM_VARIABLES ON)
string(REGEX REPLACE "[][\\^$.|?*+()]" "\\\\\\0" source_pattern "${PROJECT_SOURCE_DIR}")
set(CPACK_SOURCE_IGNORE_FILES "^${source_pattern}/([.]git|build[^/]*)/")
include(CPack)
