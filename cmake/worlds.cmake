# Builds each world under worlds/ into the program, and the starters that `new` writes:
#   packed_worlds   ready to play, with nothing but the engine (game/built_in.h)
#   world_sources   as their files, for `base` and `new` (folder/folder.h)
add_library(packed_worlds STATIC ${NATIVE_BUILD}/packed_worlds.c)
target_link_libraries(packed_worlds PUBLIC engine)

# Linking the other keeps a parallel make from running the command twice at once.
add_library(world_sources STATIC ${NATIVE_BUILD}/world_sources.c)
target_link_libraries(world_sources PUBLIC folder packed_worlds)

if(CMAKE_CROSSCOMPILING)
  return()
endif()

add_executable(embed cmake/embed.c)
target_compile_options(embed PRIVATE ${STRICT_WARNINGS})
target_link_libraries(embed PRIVATE folder)

list(TRANSFORM game_folders APPEND /starter/world.yaml OUTPUT_VARIABLE starters)
file(GLOB starters CONFIGURE_DEPENDS ${starters})
file(GLOB worlds CONFIGURE_DEPENDS worlds/*/world.yaml)
foreach(shelf starters worlds)
  list(TRANSFORM ${shelf} REPLACE "/world\\.yaml$" "")
  set(${shelf}_files)
  foreach(folder ${${shelf}})
    file(GLOB_RECURSE found CONFIGURE_DEPENDS ${folder}/*.yaml ${folder}/*.yml ${folder}/*.png
         ${folder}/win.replay)
    list(APPEND ${shelf}_files ${found})
  endforeach()
endforeach()

list(TRANSFORM game_folders APPEND /win.replay OUTPUT_VARIABLE wins)
file(GLOB wins CONFIGURE_DEPENDS ${wins})
list(APPEND starters_files ${wins})

# A world's _editions/RELEASE.zip is that world as a release had it (library/editions.h).
set(worlds_and_editions)
foreach(folder ${worlds})
  file(GLOB editions CONFIGURE_DEPENDS ${folder}/_editions/*.zip)
  list(SORT editions COMPARE NATURAL ORDER DESCENDING)
  list(APPEND worlds_and_editions ${folder} ${editions})
  list(APPEND worlds_files ${editions})
endforeach()

# The list of files is an input too, so that removing one is noticed.
file(CONFIGURE OUTPUT world_files.txt CONTENT "${starters_files};${worlds_files}")
add_custom_command(
  OUTPUT world_sources.c packed_worlds.c
  COMMAND embed world_sources.c packed_worlds.c ${starters} -- ${worlds_and_editions}
  DEPENDS embed ${starters_files} ${worlds_files} ${CMAKE_CURRENT_BINARY_DIR}/world_files.txt
  COMMENT "Embedding the built-in worlds"
  VERBATIM)
