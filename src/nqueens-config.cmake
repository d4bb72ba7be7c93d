include("${CMAKE_CURRENT_LIST_DIR}/nqueens-targets.cmake")

# Only nqueens::parallel needs threads. They cannot be searched for until a language is enabled.
if(CMAKE_CXX_COMPILER_LOADED)
  find_package(Threads QUIET)
else()
  set_property(TARGET nqueens::parallel PROPERTY INTERFACE_LINK_LIBRARIES
               nqueens::nqueens "$<$<NOT:$<PLATFORM_ID:Windows>>:-pthread>")
endif()
