# The command lies beside nqueens, and so does the folder of its helpers, in a build and in an
# install. That needs no link, which some disks lack, and no path out of bin, which may be a link.
set(spread_helpers start.pl deal.pl attempt.pl ssh.pl Children.pm Logins.pm Messages.pm)
list(TRANSFORM spread_helpers PREPEND nqueens-spread.d/)
foreach(file IN LISTS spread_helpers)
  configure_file(${CMAKE_CURRENT_LIST_DIR}/${file} ${file} COPYONLY)
  install(FILES ${CMAKE_CURRENT_LIST_DIR}/${file}
          DESTINATION ${CMAKE_INSTALL_BINDIR}/nqueens-spread.d)
endforeach()

configure_file(${CMAKE_CURRENT_LIST_DIR}/nqueens-spread nqueens-spread COPYONLY)
install(PROGRAMS ${CMAKE_CURRENT_LIST_DIR}/nqueens-spread TYPE BIN)
# A checkout that has been on a USB stick may have lost its permissions.
execute_process(COMMAND chmod +x ${PROJECT_BINARY_DIR}/nqueens-spread ERROR_QUIET)
