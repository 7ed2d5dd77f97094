# Each library that we use, as the target lib::PACKAGE, after its source package in Debian. A native
# build takes the system's. Any other has it built by the recipe cmake/libraries/PACKAGE.cmake, and
# links it statically.
if(NOT CMAKE_CROSSCOMPILING)
  find_package(PkgConfig REQUIRED)
endif()

function(use_library package)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" PKG_CONFIG "STATIC_DEFINITIONS;STATIC_LINKS")
  add_library(lib::${package} INTERFACE IMPORTED)
  if(CMAKE_CROSSCOMPILING)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
                 cmake/libraries/CMakeLists.txt cmake/libraries/${package}.cmake)
    execute_process(
      COMMAND ${PROJECT_SOURCE_DIR}/scripts/build-library.sh ${CMAKE_TOOLCHAIN_FILE} ${package}
      OUTPUT_VARIABLE folder OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folder}/NOTICE)
    target_include_directories(lib::${package} INTERFACE ${folder}/include)
    target_compile_definitions(lib::${package} INTERFACE ${arg_STATIC_DEFINITIONS})
    target_link_libraries(lib::${package} INTERFACE ${folder}/library.a ${arg_STATIC_LINKS})
  elseif(arg_PKG_CONFIG)
    pkg_check_modules(${package} REQUIRED IMPORTED_TARGET ${arg_PKG_CONFIG})
    target_link_libraries(lib::${package} INTERFACE PkgConfig::${package})
  else()
    find_library(${package}_LIBRARY ${package} REQUIRED)
    target_link_libraries(lib::${package} INTERFACE ${${package}_LIBRARY})
  endif()
endfunction()

use_library(zlib PKG_CONFIG zlib)
# The system's libarchive brings its own unpackers.
if(CMAKE_CROSSCOMPILING)
  use_library(bzip2)
  use_library(xz-utils)
  use_library(libzstd)
endif()
use_library(libarchive PKG_CONFIG libarchive STATIC_DEFINITIONS LIBARCHIVE_STATIC
            STATIC_LINKS lib::zlib lib::bzip2 lib::xz-utils lib::libzstd)
use_library(libspng PKG_CONFIG spng STATIC_DEFINITIONS SPNG_STATIC STATIC_LINKS lib::zlib m)
use_library(giflib PKG_CONFIG libgif)
use_library(libyaml PKG_CONFIG yaml-0.1 STATIC_DEFINITIONS YAML_DECLARE_STATIC)
use_library(z80ex)

# The program is not built for the browser, nor for ARM, where SDL would need a desktop's libraries.
if(WIN32 OR NOT CMAKE_CROSSCOMPILING)
  use_library(cjson PKG_CONFIG libcjson STATIC_DEFINITIONS CJSON_HIDE_SYMBOLS)
  use_library(libsdl2 PKG_CONFIG sdl2 STATIC_DEFINITIONS SDL_MAIN_HANDLED
              STATIC_LINKS dinput8 gdi32 imm32 ole32 oleaut32 setupapi shell32 uuid version winmm)
endif()

# Linking the target writes TARGET.notices: the licences of the libraries that went into it, and of
# the toolchain's packages that are named.
function(write_notices target)
  target_link_options(${target} PRIVATE LINKER:-Map=${target}.map)
  add_custom_command(
    TARGET ${target} POST_BUILD
    COMMAND ${PROJECT_SOURCE_DIR}/scripts/list-notices.sh ${target}.map ${ARGN} > ${target}.notices
    VERBATIM)
endfunction()
