# Each C file, here or in a game's bench/, is a program. The target `bench` runs them in turn.
list(TRANSFORM game_folders APPEND /bench/*.c OUTPUT_VARIABLE patterns)
file(GLOB programs CONFIGURE_DEPENDS *.c ${patterns})
set(commands)
foreach(program ${programs})
  get_filename_component(name ${program} NAME_WE)
  if(program MATCHES "/src/games/([^/]+)/bench/[^/]+$")
    set(name ${CMAKE_MATCH_1}_${name})
  endif()
  add_executable(bench_${name} ${program} ../tests/support/originals.c)
  target_include_directories(bench_${name} PRIVATE . ../tests)
  target_compile_options(bench_${name} PRIVATE ${STRICT_WARNINGS})
  target_link_libraries(bench_${name} PRIVATE desktop solve original)
  # The free run measures fidelity, not speed, and takes minutes.
  if(NOT name STREQUAL free_run)
    list(APPEND commands COMMAND bench_${name})
  endif()
endforeach()
add_custom_target(bench ${commands} USES_TERMINAL)
target_link_libraries(bench_library PRIVATE libflipscreen packed_worlds)

# The fitting tool has its own build of the rules, which stands in for the engine's.
list(TRANSFORM game_folders APPEND /rules OUTPUT_VARIABLE rules_folders)
add_executable(fit_charges fit/fit_charges.c ../tests/support/least_squares.c
                           ../tests/support/originals.c)
add_folders(fit_charges ../src/filmation/rules ${rules_folders})
target_include_directories(fit_charges PRIVATE ../tests)
target_compile_options(fit_charges PRIVATE -include ${CMAKE_CURRENT_SOURCE_DIR}/fit/tally.h)
target_link_libraries(fit_charges PRIVATE original)
