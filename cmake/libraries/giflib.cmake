compile(egif_lib.c gif_hash.c gifalloc.c openbsd-reallocarray.c)
set(headers gif_lib.h)
set(notice COPYING)
