cmake_minimum_required(VERSION 3.21)
project(flipscreen VERSION 0.1.0 LANGUAGES C)

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
add_compile_options(-Wall -Wextra -Werror)

option(BUILD_TESTING "Build the tests" ON)

find_package(PkgConfig REQUIRED)
pkg_check_modules(ARCHIVES REQUIRED IMPORTED_TARGET libarchive zlib)
pkg_check_modules(COPIES REQUIRED IMPORTED_TARGET libspectrum)
find_library(Z80EX z80ex REQUIRED)

# Adds every C file under the given folders to a target.
function(add_folders target)
  list(TRANSFORM ARGN APPEND "/*.c" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  target_sources(${target} PRIVATE ${sources})
  target_compile_options(${target} PRIVATE -Wconversion -Wshadow -Wstrict-prototypes
                                           -Wmissing-prototypes)
endfunction()

# The engine needs only the C library.
add_library(engine STATIC)
add_folders(engine src/core src/iso src/alien8 src/aticatac src/view src/game src/play)
target_include_directories(engine PUBLIC src)
target_link_libraries(engine PUBLIC m)

add_library(files STATIC)
add_folders(files src/files)
target_compile_definitions(files PUBLIC _XOPEN_SOURCE=700)
target_link_libraries(files PUBLIC engine PkgConfig::ARCHIVES)

add_library(original STATIC)
add_folders(original src/original)
target_link_libraries(original PUBLIC files PkgConfig::COPIES ${Z80EX})

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
