# Writes BUILD/parts.c (see library/page_parts.h) from the page in SOURCE and BUILD/inputs.cmake.
cmake_minimum_required(VERSION 3.21)
include(${BUILD}/inputs.cmake)

# The modules become one by losing their imports, so no two may have a name in common.
foreach(path ${scripts})
  file(READ ${path} text)
  string(REGEX REPLACE "\nimport [^;]*;" "" text "\n${text}")
  string(APPEND script "${text}")
endforeach()
# Comments and indentation are two fifths of it. No text in it runs over the end of a line.
string(REGEX REPLACE "/\\*\\*([^*]|\\*+[^*/])*\\*+/" "" script "${script}")
string(REGEX REPLACE "\n *//[^\n]*" "" script "${script}")
string(REGEX REPLACE "\n[ \n]+" "\n" script "${script}")
string(HEX "${script}" SCRIPT)
string(SHA256 SCRIPT_DIGEST "${script}")

file(READ ${SOURCE}/page.css style)
file(READ ${SOURCE}/page.html page)
string(CONFIGURE "${page}" page @ONLY)
string(HEX "${page}" TEMPLATE)
if(modules)
  foreach(name whole world)
    string(TOUPPER ${name} NAME)
    file(READ ${modules}/${name}.deflated ${NAME}_MODULE HEX)
    file(READ ${modules}/${name}.notices ${NAME}_NOTICES HEX)
  endforeach()
endif()

set(code "#include \"library/page_parts.h\"\n")
foreach(part TEMPLATE SCRIPT SCRIPT_DIGEST WHOLE_MODULE WHOLE_NOTICES WORLD_MODULE WORLD_NOTICES)
  string(REGEX REPLACE ".." "0x\\0," bytes "${${part}}")
  string(APPEND code "static const uint8_t ${part}[] = {${bytes}0};\n")
endforeach()
string(APPEND code [[
#define PART(bytes) {bytes, sizeof bytes - 1}
const PageParts PAGE_PARTS = {PART(TEMPLATE), PART(SCRIPT), PART(SCRIPT_DIGEST),
                              {PART(WHOLE_MODULE), PART(WHOLE_NOTICES)},
                              {PART(WORLD_MODULE), PART(WORLD_NOTICES)}};
]])
file(WRITE ${BUILD}/parts.c "${code}")
