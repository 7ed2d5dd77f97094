# Only the decoders of LZMA and XZ.
set(parts check/check check/crc32_small check/crc64_small check/sha256 common/alone_decoder
          common/block_decoder common/block_header_decoder common/block_util common/common
          common/filter_common common/filter_decoder common/filter_flags_decoder common/index_hash
          common/stream_decoder common/stream_flags_common common/stream_flags_decoder
          common/vli_decoder common/vli_size lz/lz_decoder lzma/lzma2_decoder lzma/lzma_decoder)
list(TRANSFORM parts REPLACE ".+" "src/liblzma/\\0.c")
compile(${parts})
foreach(folder ../common api check common delta lz lzma rangecoder simple)
  target_include_directories(library PRIVATE ${source}/src/liblzma/${folder})
endforeach()
target_compile_definitions(library PRIVATE LZMA_API_STATIC HAVE_SMALL HAVE_DECODERS
  HAVE_DECODER_LZMA1 HAVE_DECODER_LZMA2 HAVE_CHECK_CRC32 HAVE_CHECK_CRC64 HAVE_CHECK_SHA256
  HAVE_STDBOOL_H HAVE_STDINT_H HAVE_INTTYPES_H)
if(WASI)
  # Its header for threads needs signals.
  target_compile_options(library PRIVATE -DMYTHREAD_H "-Dmythread_once(prepare)=prepare()")
endif()
set(headers src/liblzma/api/lzma.h)
set(notice COPYING)
