# The page's two WebAssembly modules: `whole`, the whole player, and `world`, which plays the one
# world in its page. For each, NAME.deflated is the module as a page holds it, and NAME.notices the
# licences of the libraries in it.
find_program(WASM_OPT wasm-opt REQUIRED)
find_program(ZOPFLI zopfli REQUIRED)

# What runs in every frame is built for speed, and the rest for size.
get_target_property(hot engine SOURCES)
list(FILTER hot INCLUDE REGEX "/src/(view|.*/rules)/[^/]*$")
list(FILTER hot EXCLUDE REGEX "/(check|fields|options|pages|title|world)\\.c$")
set_source_files_properties(${hot} PROPERTIES COMPILE_OPTIONS -O2)

file(CONFIGURE OUTPUT no_worlds.c CONTENT [[
#include "game/built_in.h"
const BuiltIn BUILT_IN_WORLDS[] = {{0}};
]])

function(add_module name)
  add_executable(${name})
  set_target_properties(${name} PROPERTIES SUFFIX .linked.wasm)
  add_folders(${name} src/hosts/web)
  target_link_libraries(${name} PRIVATE editor)
  # With the stack first in memory, an overflow traps where it would otherwise overwrite data. At
  # -O0 Clang does not run wasm-opt itself.
  target_link_options(${name} PRIVATE -O0 -nostartfiles
    LINKER:--no-entry,--export-dynamic,--stack-first,-z,stack-size=1048576)
  add_custom_command(
    OUTPUT ${name}.wasm ${name}.deflated
    # The lowest addresses are the far end of the stack.
    COMMAND ${WASM_OPT} -Os --low-memory-unused --strip-debug --strip-producers
            $<TARGET_FILE:${name}> -o ${name}.wasm
    COMMAND ${ZOPFLI} --zlib --i1 -c ${name}.wasm > ${name}.deflated
    DEPENDS ${name}
    VERBATIM)
  add_custom_target(${name}_deflated ALL DEPENDS ${name}.deflated)
  write_notices(${name} wasi-libc)
endfunction()

add_module(whole)
target_compile_definitions(whole PRIVATE WHOLE_PLAYER)
add_module(world)
target_sources(world PRIVATE no_worlds.c)
