# Writes the fast file to paste into the build folder, as submit/main.cpp.
include("${CMAKE_CURRENT_LIST_DIR}/inline.cmake")

read_main()
set(inlined "")
inline_headers("${src}")
file(WRITE "${PROJECT_BINARY_DIR}/CMakeFiles/submission.cpp" "\
// nqueens ${PROJECT_VERSION}: paste this whole file, which is generated from src/main.cpp and the fast
// counter. main() is at the end. The file to learn from is src/submit/main.cpp.
//${text}")
configure_file("${PROJECT_BINARY_DIR}/CMakeFiles/submission.cpp" submit/main.cpp COPYONLY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${src}/main.cpp" ${inlined})
