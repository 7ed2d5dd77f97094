# Reads src/games/list.h into the lists GAMES and GAME_TITLES, and the phrase ALL_TITLES.
set(game_list ${PROJECT_SOURCE_DIR}/src/games/list.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${game_list})
file(STRINGS ${game_list} entries REGEX "^GAME\\(")
set(entry "^GAME\\(([a-z0-9]+), \"(.*)\"\\)$")
list(TRANSFORM entries REPLACE "${entry}" "\\1" OUTPUT_VARIABLE GAMES)
list(TRANSFORM entries REPLACE "${entry}" "\\2" OUTPUT_VARIABLE GAME_TITLES)
list(JOIN GAME_TITLES ", " ALL_TITLES)
string(REGEX REPLACE ", ([^,]*)$" " and \\1" ALL_TITLES "${ALL_TITLES}")
list(TRANSFORM GAMES PREPEND ${PROJECT_SOURCE_DIR}/src/games/ OUTPUT_VARIABLE game_folders)

# A library gets one part of Filmation and of each game, and the table of module.c that leads to it.
function(add_game_part target part table)
  list(TRANSFORM game_folders APPEND /${part} OUTPUT_VARIABLE parts)
  list(TRANSFORM game_folders APPEND /module.c OUTPUT_VARIABLE modules)
  add_folders(${target} src/filmation/${part} ${parts})
  target_sources(${target} PRIVATE ${modules})
  set_target_properties(${target} PROPERTIES GAME_TABLE "${table}")
  set_source_files_properties(${modules} PROPERTIES
                              COMPILE_DEFINITIONS $<TARGET_PROPERTY:GAME_TABLE>)
endfunction()
