# The files of nqueens-spread stay together in one folder, in a build and in an install. The command
# beside nqueens is a link to the launcher in that folder.
set(spread_helpers start.pl deal.pl attempt.pl ssh.pl Children.pm Logins.pm Messages.pm)
set(built ${PROJECT_BINARY_DIR}/spread)
foreach(file nqueens-spread ${spread_helpers})
  configure_file(${CMAKE_CURRENT_LIST_DIR}/${file} ${built}/${file} COPYONLY)
endforeach()
file(CREATE_LINK spread/nqueens-spread ${PROJECT_BINARY_DIR}/nqueens-spread SYMBOLIC)

list(TRANSFORM spread_helpers PREPEND ${built}/)
install(FILES ${spread_helpers} DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/nqueens)
install(PROGRAMS ${built}/nqueens-spread DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/nqueens)

# The link is relative, so that an install can be moved.
file(RELATIVE_PATH from_bin ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBEXECDIR}/nqueens)
file(MAKE_DIRECTORY ${built}/to-install)
file(CREATE_LINK ${from_bin}/nqueens-spread ${built}/to-install/nqueens-spread SYMBOLIC)
install(DIRECTORY ${built}/to-install/ TYPE BIN)
