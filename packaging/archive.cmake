# The zip of a build for Windows or ARM, which CPack writes.
set(packages libarchive ${ZIP_METHODS} libspng libyaml z80ex)
if(WIN32)
  set(platform windows-x86_64)
  list(APPEND packages giflib cjson libsdl2 mingw-w64-common wasi-libc)
  install(TARGETS flipscreen flipscreen_console DESTINATION .)
else()
  set(platform libretro-linux-aarch64)
endif()

if(TARGET flipscreen_libretro)
  install(TARGETS flipscreen_libretro DESTINATION libretro)
  install(FILES ${PROJECT_BINARY_DIR}/flipscreen_libretro.info DESTINATION libretro)
endif()

set(CPACK_PACKAGE_FILE_NAME flipscreen-${PROJECT_VERSION}-${platform})
configure_file(packaging/readme-${platform}.txt.in README.txt @ONLY)
write_notices(NOTICES.txt ${packages})
install(FILES ${PROJECT_BINARY_DIR}/README.txt ${PROJECT_BINARY_DIR}/NOTICES.txt DESTINATION .)
install(FILES LICENSE DESTINATION . RENAME LICENSE.txt)

set(CPACK_GENERATOR ZIP)
set(CPACK_STRIP_FILES ON)
include(CPack)
