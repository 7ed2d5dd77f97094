# Only the decoder, at its smallest. A module would export whatever is visible.
set(parts common/entropy_common common/error_private common/fse_decompress common/xxhash
          common/zstd_common decompress/huf_decompress decompress/zstd_ddict
          decompress/zstd_decompress decompress/zstd_decompress_block)
list(TRANSFORM parts REPLACE ".+" "lib/\\0.c")
compile(${parts})
target_compile_definitions(library PRIVATE ZSTD_DISABLE_ASM ZSTD_NO_INLINE ZSTD_TRACE=0
  ZSTDLIB_VISIBLE= ZSTDERRORLIB_VISIBLE=
  DYNAMIC_BMI2=0 HUF_FORCE_DECOMPRESS_X1 ZSTD_FORCE_DECOMPRESS_SEQUENCES_SHORT)
set(headers lib/zstd.h)
set(notice LICENSE)
