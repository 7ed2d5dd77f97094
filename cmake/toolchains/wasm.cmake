# WebAssembly, with Clang and wasi-libc.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(WASI TRUE)
set(CMAKE_C_COMPILER clang)
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
# Every browser that has DecompressionStream has these features too.
set(CMAKE_C_FLAGS_INIT "-msimd128 -mbulk-memory -mnontrapping-fptoint -msign-ext")
# Clang 14 knows no other way to keep errno.
string(APPEND CMAKE_C_FLAGS_INIT " -ftls-model=local-exec")
# A page's size counts for more than the speed of most of its code.
set(CMAKE_C_FLAGS_RELEASE "-Oz -DNDEBUG" CACHE STRING "")
