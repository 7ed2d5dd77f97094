compile(z80ex.c)
target_include_directories(library PRIVATE ${source}/include)
target_compile_definitions(library PRIVATE WORDS_LITTLE_ENDIAN Z80EX_VERSION_STR=1.1.21
  Z80EX_API_REVISION=1 Z80EX_VERSION_MAJOR=1 Z80EX_VERSION_MINOR=21 Z80EX_RELEASE_TYPE=)
set(headers include/z80ex.h include/z80ex_common.h)
set(header_folder z80ex)
set(notice debian/copyright)
