compile(adler32.c compress.c crc32.c deflate.c inffast.c inflate.c inftrees.c trees.c uncompr.c
        zutil.c)
if(WASI)
  # Five more tables would make the checksum quicker, and a page 10 KB larger.
  target_compile_definitions(library PRIVATE Z_TESTW=4 Z_TESTN=1)
endif()
set(headers zlib.h zconf.h)
set(notice LICENSE)
