compile(cJSON.c)
target_compile_definitions(library PRIVATE CJSON_HIDE_SYMBOLS)
set(headers cJSON.h)
set(notice LICENSE)
