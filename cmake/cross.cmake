# A build for another target is this project again, made with cmake/toolchains/NAME.cmake in a
# folder of the native build. It cannot run its own tools, so it takes their output from there.
if(NOT CMAKE_CROSSCOMPILING)
  set(NATIVE_BUILD ${PROJECT_BINARY_DIR})
elseif(NOT NATIVE_BUILD)
  message(FATAL_ERROR "Build the target windows, arm or wasm of a native build instead")
endif()

include(ExternalProject)

# Adds the target NAME, which is built only when it is asked for.
function(add_cross_build name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "DEPENDS;BYPRODUCTS")
  # With a configure command of our own, the default is make whatever the generator.
  if(NOT CMAKE_GENERATOR MATCHES Makefiles)
    set(build_command BUILD_COMMAND ${CMAKE_COMMAND} --build <BINARY_DIR>)
  endif()
  ExternalProject_Add(${name}
    SOURCE_DIR ${PROJECT_SOURCE_DIR}
    BINARY_DIR ${PROJECT_BINARY_DIR}/${name}
    PREFIX ${PROJECT_BINARY_DIR}/CMakeFiles/${name}
    DEPENDS world_sources ${arg_DEPENDS}
    # The flags in the environment are for the native compiler.
    CONFIGURE_COMMAND
      ${CMAKE_COMMAND} -E env --unset=CFLAGS --unset=LDFLAGS
      ${CMAKE_COMMAND} <SOURCE_DIR> -G ${CMAKE_GENERATOR} --log-level=WARNING
      --toolchain ${PROJECT_SOURCE_DIR}/cmake/toolchains/${name}.cmake
      -DNATIVE_BUILD=${PROJECT_BINARY_DIR} -DCMAKE_BUILD_TYPE=Release
      -DCMAKE_EXPORT_COMPILE_COMMANDS=ON -DCMAKE_C_COMPILER_LAUNCHER=${CMAKE_C_COMPILER_LAUNCHER}
      -DFLIPSCREEN_WERROR=${FLIPSCREEN_WERROR} -DBUILD_TESTING=${BUILD_TESTING}
    ${build_command}
    CONFIGURE_HANDLED_BY_BUILD ON
    BUILD_ALWAYS ON
    BUILD_BYPRODUCTS ${arg_BYPRODUCTS}
    INSTALL_COMMAND ""
    STEP_TARGETS configure
    EXCLUDE_FROM_ALL ON)
endfunction()
