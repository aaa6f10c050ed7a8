# `cmake --install` and the two Debian packages. See docs/linux-packages.md.

include(GNUInstallDirs)

install(TARGETS sakk-server COMPONENT server)
install(FILES sakkok-server.service DESTINATION lib/systemd/system COMPONENT server)
install(FILES sakkok.sysusers DESTINATION lib/sysusers.d RENAME sakkok.conf COMPONENT server)
install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/sakkok-server"
        RENAME copyright COMPONENT server)

install(TARGETS sakk sakkctl sakk-engine COMPONENT client)
install(FILES sakkok.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications" COMPONENT client)
install(FILES sakkok.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/mime/packages" COMPONENT client)
install(FILES ../sakkok.svg DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps"
        COMPONENT client)
install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/sakkok"
        RENAME copyright COMPONENT client)

# Of the fonts that are compiled into the programs.
install(FILES /usr/share/doc/fonts-dejavu-core/copyright DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/sakkok"
        RENAME copyright-fonts COMPONENT client OPTIONAL)
install(FILES /usr/share/doc/fonts-dejavu-core/copyright
        DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/sakkok-server" RENAME copyright-fonts COMPONENT server OPTIONAL)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Sakkok maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Championships of Nagy Sándor's four-player chess games")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

set(CPACK_DEBIAN_SERVER_PACKAGE_NAME sakkok-server)
set(CPACK_DEBIAN_SERVER_DESCRIPTION "The club's server, as a systemd service with a private database.")
set(CPACK_DEBIAN_SERVER_PACKAGE_DEPENDS "postgresql (>= 15), passwd")
set(CPACK_DEBIAN_SERVER_PACKAGE_SUGGESTS sakkok)
file(GLOB CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA debian/*)

set(CPACK_DEBIAN_CLIENT_PACKAGE_NAME sakkok)
set(CPACK_DEBIAN_CLIENT_DESCRIPTION "The window for players and arbiters, and the command-line tools.")
set(CPACK_DEBIAN_CLIENT_PACKAGE_RECOMMENDS "alsa-utils, fonts-dejavu-core")

include(CPack)
