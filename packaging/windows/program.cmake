# What makes flipscreen.exe a program of Windows, and flipscreen.com, which runs it from a terminal.
enable_language(RC)
set(resources ${CMAKE_CURRENT_BINARY_DIR}/flipscreen.rc)
configure_file(${CMAKE_CURRENT_LIST_DIR}/flipscreen.rc.in ${resources} @ONLY)
set_source_files_properties(${resources} PROPERTIES OBJECT_DEPENDS
  "${CMAKE_CURRENT_LIST_DIR}/flipscreen.ico;${CMAKE_CURRENT_LIST_DIR}/flipscreen.manifest")

target_sources(flipscreen PRIVATE ${resources})
set_target_properties(flipscreen PROPERTIES WIN32_EXECUTABLE TRUE)
# Every thread gets the 8 MiB of stack that it has on Linux.
target_link_options(flipscreen PRIVATE LINKER:--stack,0x800000)
# CMake finds OpenMP's DLLs. The compiler's own option links it statically.
set_target_properties(OpenMP::OpenMP_C PROPERTIES
  INTERFACE_LINK_LIBRARIES "" INTERFACE_LINK_OPTIONS -fopenmp)

add_executable(flipscreen_console ${CMAKE_CURRENT_LIST_DIR}/console.c ${resources})
target_compile_options(flipscreen_console PRIVATE ${STRICT_WARNINGS})
set_target_properties(flipscreen_console PROPERTIES OUTPUT_NAME flipscreen SUFFIX .com)
add_dependencies(flipscreen flipscreen_console)
