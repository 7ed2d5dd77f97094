# libspectrum writes the copies that the importer is tested on, and libpng the pictures.
pkg_check_modules(TESTING REQUIRED IMPORTED_TARGET cmocka libspectrum libpng)
find_package(OpenMP REQUIRED)
add_compile_definitions(_GNU_SOURCE)
if(FAT_OBJECTS)
  set(CMAKE_INTERPROCEDURAL_OPTIMIZATION OFF)
  add_link_options(-fno-lto)
endif()

# Each test_*.c is a program; every other C file is support that any of them may use.
file(GLOB_RECURSE programs CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} test_*.c)
file(GLOB_RECURSE shared CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.c)
list(REMOVE_ITEM shared ${programs} hosts/play_in_core.c windows/neighbour.c)
if(NOT TARGET flipscreen_libretro)
  list(FILTER programs EXCLUDE REGEX "^libretro/")
  list(FILTER shared EXCLUDE REGEX "^libretro/")
endif()

add_library(support STATIC ${shared})
target_include_directories(support PUBLIC .)
target_compile_definitions(support PUBLIC FLIPSCREEN_PROGRAM="$<TARGET_FILE:flipscreen>")
set_source_files_properties(support/test.c PROPERTIES
  COMPILE_DEFINITIONS SOURCE_TREE="${PROJECT_SOURCE_DIR}")
target_link_libraries(support PUBLIC solve desktop library sculpt PkgConfig::TESTING)

foreach(program ${programs})
  string(REGEX REPLACE "/test_(.*)\\.c$" "_\\1" name ${program})
  string(REPLACE "/" "_" name ${name})
  add_executable(${name} ${program})
  target_link_libraries(${name} PRIVATE support)
  if(name MATCHES "^(shell|sdl|cli|folder|library|released)_")
    add_dependencies(${name} flipscreen)
  endif()
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77)
endforeach()

add_test(NAME lint_checks COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/lint/test_checks.sh)

add_subdirectory(hosts)
add_subdirectory(web)
add_subdirectory(windows)
include(install/tests.cmake)
