compile(blocksort.c bzlib.c compress.c crctable.c decompress.c huffman.c randtable.c)
# Without stdio, what it does when it finds itself wrong is for us to say.
file(WRITE ${PROJECT_BINARY_DIR}/fault.c
     "#include <stdlib.h>\nvoid bz_internal_error(int code) { abort(); }\n")
target_sources(library PRIVATE ${PROJECT_BINARY_DIR}/fault.c)
target_compile_definitions(library PRIVATE BZ_NO_STDIO)
set(headers bzlib.h)
set(notice LICENSE)
