# The parts of the browser page, as the library web_parts (library/page_parts.h). The WebAssembly
# modules among them are empty unless the tools to build them are there.
add_library(web_parts STATIC ${NATIVE_BUILD}/web/parts.c)
target_include_directories(web_parts PRIVATE src)
if(CMAKE_CROSSCOMPILING)
  return()
endif()

option(FLIPSCREEN_WEB "Build the browser page's modules, if the toolchain is there" ON)

set(web_folder ${CMAKE_CURRENT_BINARY_DIR}/web)
set(web_page ${PROJECT_SOURCE_DIR}/web/page.html ${PROJECT_SOURCE_DIR}/web/page.css)
# Each comes after those whose names it uses as it loads.
set(web_scripts elements engine memory database stored disk old_storage about drops requests
                keyboard pointer pads screen mirror speaker main)
list(TRANSFORM web_scripts REPLACE ".+" "${PROJECT_SOURCE_DIR}/web/\\0.js")

# Tried at every configuration, so that a toolchain installed later is found.
if(FLIPSCREEN_WEB)
  file(WRITE ${web_folder}/probe.c "int main(void) { return 0; }\n")
  execute_process(
    COMMAND sh -c "clang --target=wasm32-wasi probe.c -o probe.wasm &&
                   hash llvm-ar wasm-opt zopfli apt-get dpkg-source"
    WORKING_DIRECTORY ${web_folder} RESULT_VARIABLE wasm_probe OUTPUT_QUIET ERROR_QUIET)
endif()

if(wasm_probe STREQUAL "0")
  set(web_modules ${PROJECT_BINARY_DIR}/wasm)
  set(module_files whole.deflated whole.notices world.deflated world.notices)
  list(TRANSFORM module_files PREPEND ${web_modules}/)
  add_cross_build(wasm BYPRODUCTS ${module_files})
  add_dependencies(web_parts wasm)
else()
  message(STATUS "Without a WebAssembly toolchain, `flipscreen web` will only say what to install")
endif()

# The lists of files are an input too, so that modules that come or go are noticed.
file(CONFIGURE OUTPUT ${web_folder}/inputs.cmake CONTENT [[
set(scripts "@web_scripts@")
set(modules "@web_modules@")
]] @ONLY)
add_custom_command(
  OUTPUT ${web_folder}/parts.c
  COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR}/web -DBUILD=${web_folder}
          -P ${CMAKE_CURRENT_LIST_DIR}/web_parts.cmake
  DEPENDS ${CMAKE_CURRENT_LIST_DIR}/web_parts.cmake ${web_folder}/inputs.cmake
          ${web_page} ${web_scripts} ${module_files}
  COMMENT "Embedding the browser page"
  VERBATIM)
