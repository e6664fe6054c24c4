# What `cmake --install` lays out, and the packages that CPack makes of it.
include(CMakePackageConfigHelpers)

set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/upsolve)
install(TARGETS upsolve EXPORT upsolve-targets)
install(DIRECTORY include/upsolve TYPE INCLUDE)
install(EXPORT upsolve-targets NAMESPACE upsolve:: DESTINATION ${config_folder})
# Every release keeps the interface of the ones before it.
write_basic_package_version_file(upsolve-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/upsolve-config.cmake ${PROJECT_BINARY_DIR}/upsolve-config-version.cmake
  DESTINATION ${config_folder})
install(FILES README.md README.ko.md LICENSE TYPE DOC)
install(DIRECTORY docs TYPE DOC)

if(UPSOLVE_COMMAND)
  set(manuals ${PROJECT_BINARY_DIR}/manuals)
  install(TARGETS upsolve_command)
  install(FILES ${manuals}/upsolve.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${manuals}/upsolve.bash RENAME upsolve
    DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  install(FILES ${manuals}/upsolve.fish
    DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
  # Debian's zsh looks in the first under /usr, and in the second under /usr/local.
  foreach(folder vendor-completions site-functions)
    install(FILES ${manuals}/_upsolve DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/${folder})
  endforeach()
endif()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The upsolve maintainers")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_DESCRIPTION "A command and a C++20 library for people who practise contest problems.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "bubblewrap, g++, python3")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "default-jdk-headless, pypy3")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
