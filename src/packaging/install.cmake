# What `make install` copies, and the Debian package that `make package` makes of it.

set(man_page ${PROJECT_BINARY_DIR}/generated/sponno.1)
configure_file(${CMAKE_CURRENT_LIST_DIR}/sponno.1.in ${man_page} @ONLY)
execute_process(COMMAND gzip -9 --no-name --keep --force ${man_page} COMMAND_ERROR_IS_FATAL ANY)

# The folders are fixed, because sponno finds the editor's server by its own place.
install(TARGETS sponno DESTINATION bin)
install(TARGETS sponno-serve DESTINATION libexec/sponno)
install(FILES ${man_page}.gz DESTINATION share/man/man1)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/completion.bash DESTINATION share/bash-completion/completions RENAME sponno)
install(FILES ${PROJECT_BINARY_DIR}/web/sponno.html DESTINATION share/sponno OPTIONAL)
install(DIRECTORY docs/ DESTINATION share/doc/sponno)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PACKAGE_CONTACT "The sponno project" CACHE STRING "The package's Maintainer field")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "sponno reads positions and moves of De Bellis Multitudinis from YAML files,
judges them by the rules of movement, and draws them to scale as SVG, PDF or
PNG. It builds web pages and printed handouts, and has an editor that runs in
a browser.")
# Libraries are found from the programs themselves; fonts are not linked, so they are named here.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-liberation | fonts-liberation2, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "librsvg2-common, webp-pixbuf-loader")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-core, fonts-noto-cjk, bash-completion")
include(CPack)
