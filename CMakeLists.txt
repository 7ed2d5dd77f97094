cmake_minimum_required(VERSION 3.21)
project(flipscreen VERSION 0.1.0 LANGUAGES C)

option(BUILD_TESTING "Build the tests, which need cmocka, libspectrum, libpng and OpenMP" OFF)
option(FLIPSCREEN_CROSS_TESTS "Also build for Windows and ARM, and test under Wine and QEMU" OFF)
option(FUZZING "Link the fuzz targets with libFuzzer" OFF)
option(FLIPSCREEN_WERROR "Take warnings for errors, as the presets do" OFF)

# Optimised, unless whoever builds has chosen a build type or a level.
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES AND NOT CMAKE_C_FLAGS MATCHES "(^| )-O")
  set(CMAKE_BUILD_TYPE Release)
endif()

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
# The shared library and the libretro core are made of the same objects as the program.
if(UNIX)
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
  add_compile_options(-fno-semantic-interposition)
endif()
if(WIN32)
  # For a printf() that follows the standard.
  add_compile_definitions(__USE_MINGW_ANSI_STDIO=1)
endif()
# A Game is copied whole, and its State is then read as the rules' own type.
add_compile_options(-fno-strict-aliasing)
add_compile_options(-Wall -Wextra $<$<BOOL:${FLIPSCREEN_WERROR}>:-Werror>)
# Linking a hundred tests with link-time optimisation would take longer than all the rest, so the
# objects then hold plain code too.
if(BUILD_TESTING AND CMAKE_INTERPROCEDURAL_OPTIMIZATION AND CMAKE_C_COMPILER_ID STREQUAL GNU)
  set(FAT_OBJECTS ON)
  add_compile_options(-ffat-lto-objects)
endif()
set(STRICT_WARNINGS -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes)

include(cmake/libraries.cmake)

# Adds every C file under the given folders to a target. Those in a folder called posix or windows
# are only for that system.
function(add_folders target)
  list(TRANSFORM ARGN APPEND "/*.c" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  if(NOT UNIX)
    list(FILTER sources EXCLUDE REGEX "/posix/[^/]*$")
  endif()
  if(NOT WIN32)
    list(FILTER sources EXCLUDE REGEX "/windows/[^/]*$")
  endif()
  target_sources(${target} PRIVATE ${sources})
  target_compile_options(${target} PRIVATE ${STRICT_WARNINGS})
  # So that none of our names stands in for one of a shared library's.
  get_target_property(type ${target} TYPE)
  if(type MATCHES "STATIC_LIBRARY|EXECUTABLE")
    set_target_properties(${target} PROPERTIES C_VISIBILITY_PRESET hidden)
  endif()
  # Another target compiles only the libraries that it links.
  if(CMAKE_CROSSCOMPILING AND type STREQUAL STATIC_LIBRARY)
    set_target_properties(${target} PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
endfunction()

include(cmake/games.cmake)
include(cmake/cross.cmake)

# The engine needs only the C library.
add_library(engine STATIC)
add_folders(engine src/core src/view src/game src/play)
add_game_part(engine rules RULES_TABLE)
target_include_directories(engine PUBLIC src)
target_link_libraries(engine PUBLIC m)
# GCC would join the rules' neighbouring bytes into vectors, whose loads then wait for their stores.
target_compile_options(engine PRIVATE $<$<C_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)

add_library(atlas STATIC)
add_folders(atlas src/atlas)
add_game_part(atlas atlas ATLAS_TABLE)
target_link_libraries(atlas PUBLIC engine)

add_library(solve STATIC)
add_folders(solve src/solve)
add_game_part(solve solve "SOLVER_TABLE;HINT_TABLE;VERDICT_TABLE")
target_compile_definitions(solve PRIVATE _XOPEN_SOURCE=700)
target_link_libraries(solve PUBLIC atlas)
if(NOT WASI)
  find_package(OpenMP)
endif()
if(OpenMP_C_FOUND)
  target_link_libraries(solve PUBLIC OpenMP::OpenMP_C)
else()
  if(NOT WASI)
    message(WARNING "Without OpenMP (for Clang, libomp-dev), `flipscreen solve` will use one core")
  endif()
  target_compile_options(solve PRIVATE -Wno-unknown-pragmas)
endif()

add_library(files STATIC)
add_folders(files src/files)
target_compile_definitions(files PUBLIC _XOPEN_SOURCE=700 PRIVATE _GNU_SOURCE)
target_link_libraries(files PUBLIC engine lib::libarchive lib::libspng lib::giflib lib::zlib)

add_library(folder STATIC)
add_folders(folder src/folder)
add_game_part(folder format FORMAT_TABLE)
# A table of keys gives only the members that each row needs.
target_compile_options(folder PRIVATE -Wno-missing-field-initializers)
target_link_libraries(folder PUBLIC atlas files lib::libyaml)
include(cmake/worlds.cmake)

add_library(sculpt STATIC)
add_folders(sculpt src/sculpt)
target_compile_options(sculpt PRIVATE -Wno-missing-field-initializers)
target_link_libraries(sculpt PUBLIC folder)

add_library(original STATIC)
add_folders(original src/original)
add_game_part(original original ORIGINAL_TABLE)
target_link_libraries(original PUBLIC atlas files lib::z80ex)

add_library(library STATIC)
add_folders(library src/library)
target_link_libraries(library PUBLIC world_sources original solve)
target_compile_definitions(library PRIVATE FLIPSCREEN_VERSION="${PROJECT_VERSION}")

add_library(shell STATIC)
add_folders(shell src/shell)
target_link_libraries(shell PUBLIC library)

add_library(editor STATIC)
add_folders(editor src/editor)
add_game_part(editor editor EDITOR_TABLE)
target_link_libraries(editor PUBLIC shell)

if(WASI)
  include(cmake/modules.cmake)
  return()
endif()

if(TARGET lib::libsdl2)
  add_library(desktop STATIC)
  add_folders(desktop src/hosts/sdl)
  target_link_libraries(desktop PUBLIC editor lib::libsdl2)

  include(cmake/web.cmake)

  add_executable(flipscreen)
  add_folders(flipscreen src/cli)
  target_compile_definitions(flipscreen PRIVATE FLIPSCREEN_VERSION="${PROJECT_VERSION}")
  target_link_libraries(flipscreen PRIVATE desktop solve library sculpt web_parts lib::cjson)
  if(WIN32)
    include(packaging/windows/program.cmake)
  endif()
endif()

include(packaging/libraries.cmake)

if(CMAKE_CROSSCOMPILING)
  include(packaging/archive.cmake)
  if(BUILD_TESTING)
    add_subdirectory(tests/hosts)
    add_subdirectory(tests/windows)
  endif()
  return()
endif()

include(packaging/install.cmake)
add_cross_build(windows DEPENDS web_parts)
add_cross_build(arm)

# A build for testing compiles the benchmarks so that they keep up, unless linking them is slow.
if(BUILD_TESTING AND NOT FAT_OBJECTS)
  add_subdirectory(bench)
else()
  add_subdirectory(bench EXCLUDE_FROM_ALL)
endif()

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()

if(BUILD_TESTING OR FUZZING)
  add_subdirectory(fuzz)
endif()
