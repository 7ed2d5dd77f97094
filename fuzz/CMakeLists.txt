# libFuzzer targets. The `fuzz` preset builds everything with clang and its instrumentation;
# elsewhere they are only compiled, so that they keep up with the code.
foreach(name copy world skin recording)
  if(FUZZING)
    add_executable(fuzz_${name} ${name}.c exercise.c)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(fuzz_${name} OBJECT ${name}.c exercise.c)
  endif()
  target_compile_options(fuzz_${name} PRIVATE ${STRICT_WARNINGS})
  target_link_libraries(fuzz_${name} PRIVATE library)
endforeach()
