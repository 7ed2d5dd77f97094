# The parts of the browser page, as the library web_parts (cli/page_parts.h). The WebAssembly module
# among them is empty unless Clang can build one.
add_library(web_parts STATIC ${NATIVE_BUILD}/web/parts.c)
target_include_directories(web_parts PRIVATE src)
if(CMAKE_CROSSCOMPILING)
  return()
endif()

option(FLIPSCREEN_WEB "Build the browser page's module, if the toolchain is there" ON)

set(web_folder ${CMAKE_CURRENT_BINARY_DIR}/web)
set(web_page ${PROJECT_SOURCE_DIR}/web/page.html ${PROJECT_SOURCE_DIR}/web/page.css)
# Each comes after those that it imports.
set(web_scripts elements memory store engine devices speaker screen settings main)
list(TRANSFORM web_scripts REPLACE ".+" "${PROJECT_SOURCE_DIR}/web/\\0.js")

# Every browser that has DecompressionStream has these features too.
set(wasm_flags --target=wasm32-wasi -std=c17 -O2 -DNDEBUG
               -msimd128 -mbulk-memory -mnontrapping-fptoint -msign-ext)
# With the stack first in memory, an overflow traps where it would otherwise overwrite data.
set(wasm_link_flags -nostartfiles
                    -Wl,--no-entry,--export-dynamic,--strip-all,--stack-first,-z,stack-size=1048576)

# Tried at every configuration, so that a toolchain installed later is found.
find_program(WASM_CLANG clang)
if(FLIPSCREEN_WEB AND WASM_CLANG)
  file(WRITE ${web_folder}/probe.c "#include <stdlib.h>\nvoid *probe(void) { return malloc(1); }\n")
  execute_process(
    COMMAND ${WASM_CLANG} ${wasm_flags} ${wasm_link_flags} probe.c -o probe.wasm
    WORKING_DIRECTORY ${web_folder} RESULT_VARIABLE wasm_probe OUTPUT_QUIET ERROR_QUIET)
endif()

if(wasm_probe STREQUAL "0")
  get_target_property(wasm_sources engine SOURCES)
  file(GLOB wasm_host CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/web/*.c)
  foreach(source ${wasm_sources} ${wasm_host})
    file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR} ${source})
    string(REPLACE "/" "_" object ${name}.o)
    set(object ${web_folder}/${object})
    add_custom_command(
      OUTPUT ${object}
      COMMAND ${CMAKE_C_COMPILER_LAUNCHER} ${WASM_CLANG} ${wasm_flags} -I${PROJECT_SOURCE_DIR}/src
              -DRULES_TABLE -MMD -MF ${object}.d -c ${source} -o ${object}
      DEPENDS ${source}
      DEPFILE ${object}.d
      COMMENT "Building ${name} as WebAssembly"
      VERBATIM)
    list(APPEND wasm_objects ${object})
  endforeach()
  set(web_module ${web_folder}/player.wasm)
  add_custom_command(
    OUTPUT ${web_module}
    COMMAND ${WASM_CLANG} --target=wasm32-wasi ${wasm_link_flags} ${wasm_objects} -o ${web_module}
    DEPENDS ${wasm_objects}
    VERBATIM)
else()
  message(STATUS "Without a WebAssembly toolchain, `flipscreen web` will only say what to install")
endif()

# The lists of files are an input too, so that a module that comes or goes is noticed.
file(CONFIGURE OUTPUT ${web_folder}/inputs.cmake CONTENT [[
set(scripts "@web_scripts@")
set(module "@web_module@")
]] @ONLY)
add_custom_command(
  OUTPUT ${web_folder}/parts.c
  COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR}/web -DBUILD=${web_folder}
          -P ${CMAKE_CURRENT_LIST_DIR}/web_parts.cmake
  DEPENDS ${CMAKE_CURRENT_LIST_DIR}/web_parts.cmake ${web_folder}/inputs.cmake
          ${web_page} ${web_scripts} ${web_module}
  COMMENT "Embedding the browser page"
  VERBATIM)

# Built natively as well, for the compiler's warnings and for clang-tidy.
add_library(web_player OBJECT)
add_folders(web_player web)
target_link_libraries(web_player PRIVATE engine)
