# Builds one library for another target, by the recipe PACKAGE.cmake, from the Debian source package
# that is unpacked in SOURCES/PACKAGE. It installs library.a, include/ and the library's NOTICE.
# scripts/build-library.sh runs it.
cmake_minimum_required(VERSION 3.21)
project(library C)

set(CMAKE_POSITION_INDEPENDENT_CODE ${UNIX})
string(REPLACE -O3 -O2 CMAKE_C_FLAGS_RELEASE ${CMAKE_C_FLAGS_RELEASE})
add_compile_options(-w -fvisibility=hidden)
set(source ${SOURCES}/${PACKAGE})

# Makes the target `library` of only the files that Flipscreen needs.
function(compile)
  list(TRANSFORM ARGN PREPEND ${source}/)
  add_library(library STATIC ${ARGN})
endfunction()

include(${PACKAGE}.cmake)

if(NOT archive)
  set(archive $<TARGET_FILE:library>)
endif()
list(TRANSFORM headers PREPEND ${source}/)
install(FILES ${archive} DESTINATION . RENAME library.a)
install(FILES ${headers} DESTINATION include/${header_folder})
install(FILES ${source}/${notice} DESTINATION . RENAME NOTICE)
