# libflipscreen and the libretro core.

# A shared object shows only the functions with its prefix, and keeps only the code that they need.
function(export_only target prefix)
  set(script ${CMAKE_CURRENT_BINARY_DIR}/${target}.exports)
  file(CONFIGURE OUTPUT ${script} CONTENT "{ global: ${prefix}*; local: *; };\n")
  target_link_options(${target} PRIVATE
    LINKER:--version-script=${script} LINKER:--no-undefined LINKER:--as-needed LINKER:--gc-sections)
  target_compile_definitions(${target} PRIVATE FLIPSCREEN_VERSION="${PROJECT_VERSION}")
  target_link_libraries(${target} PRIVATE library)
endfunction()

add_library(libflipscreen SHARED)
add_folders(libflipscreen src/api)
export_only(libflipscreen flip_)
target_link_libraries(libflipscreen PRIVATE solve)
target_include_directories(libflipscreen PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
set_target_properties(libflipscreen PROPERTIES
  OUTPUT_NAME flipscreen
  EXPORT_NAME flipscreen
  VERSION ${PROJECT_VERSION}
  SOVERSION ${PROJECT_VERSION_MAJOR}
  PUBLIC_HEADER include/flipscreen.h)

add_executable(example_look_ahead examples/look_ahead.c)
target_link_libraries(example_look_ahead PRIVATE libflipscreen)

# The one header serves every target.
find_path(LIBRETRO_INCLUDE_DIR libretro.h HINTS /usr/include/libretro-common
          PATH_SUFFIXES libretro-common)
if(LIBRETRO_INCLUDE_DIR)
  add_library(flipscreen_libretro MODULE)
  add_folders(flipscreen_libretro src/hosts/libretro)
  export_only(flipscreen_libretro retro_)
  target_include_directories(flipscreen_libretro SYSTEM PRIVATE ${LIBRETRO_INCLUDE_DIR})
  set_target_properties(flipscreen_libretro PROPERTIES PREFIX "")
  set(EXTENSIONS "tap|tzx|pzx|csw|z80|sna|szx|zip|gz|yaml")
  target_compile_definitions(flipscreen_libretro PRIVATE FLIPSCREEN_EXTENSIONS="${EXTENSIONS}")
  list(JOIN GAME_TITLES " / " SLASHED_TITLES)
  configure_file(packaging/flipscreen_libretro.info.in flipscreen_libretro.info @ONLY)
else()
  message(STATUS "There is no libretro.h (retroarch-dev), so no libretro core will be built")
endif()
