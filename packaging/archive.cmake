# The zip of a build for Windows or ARM, which CPack writes.
if(WIN32)
  set(platform windows-x86_64)
  install(TARGETS flipscreen flipscreen_console DESTINATION .)
  # The program has all the core's libraries, and the page's modules as well.
  write_notices(flipscreen mingw-w64-common wasi-libc)
  set(notices flipscreen.notices)
else()
  set(platform libretro-linux-aarch64)
  write_notices(flipscreen_libretro)
  set(notices flipscreen_libretro.notices)
endif()

install(TARGETS flipscreen_libretro DESTINATION libretro)
install(FILES ${PROJECT_BINARY_DIR}/flipscreen_libretro.info DESTINATION libretro)

configure_file(packaging/readme-${platform}.txt.in README.txt @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/README.txt DESTINATION .)
install(FILES ${PROJECT_BINARY_DIR}/${notices} DESTINATION . RENAME NOTICES.txt)
install(FILES LICENSE DESTINATION . RENAME LICENSE.txt)

set(CPACK_PACKAGE_FILE_NAME flipscreen-${PROJECT_VERSION}-${platform})
set(CPACK_GENERATOR ZIP)
set(CPACK_STRIP_FILES ON)
include(CPack)
