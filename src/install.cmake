# What `cmake --install` and `cpack` deliver beside the library: the programs and the manual.

install(TARGETS nqueens_program)

# The pages and the files that they link to, laid out as in the checkout.
foreach(file README.md src/README.md src/CHANGELOG.md src/cli/README.md src/nqueens/README.md
             tests/README.md tests/benchmark/README.md
             src/main.cpp src/submit/main.cpp src/nqueens/plain.hpp)
  get_filename_component(folder ${file} DIRECTORY)
  install(FILES ${file} DESTINATION ${CMAKE_INSTALL_DOCDIR}/${folder})
endforeach()

set(CPACK_GENERATOR TGZ)
set(CPACK_PACKAGE_VERSION ${PROJECT_VERSION})
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_VERBATIM_VARIABLES ON)
string(REGEX REPLACE "[][\\^$.|?*+()]" "\\\\\\0" source_pattern "${PROJECT_SOURCE_DIR}")
set(CPACK_SOURCE_IGNORE_FILES "^${source_pattern}/([.]git|build[^/]*)/")
include(CPack)
