# The same recordings on every host. The browsers play them in ../web.
if(NOT TARGET flipscreen_libretro)
  return()
endif()

add_executable(play_in_core play_in_core.c)
target_include_directories(play_in_core SYSTEM PRIVATE ${LIBRETRO_INCLUDE_DIR})
target_link_libraries(play_in_core PRIVATE library ${CMAKE_DL_LIBS})
add_dependencies(play_in_core flipscreen_libretro)
if(CMAKE_CROSSCOMPILING)
  return()
endif()

# In the command, GAME and RECORDING stand for those of each line of recordings.txt.
function(add_hash_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "WITHIN;COMMAND")
  add_test(NAME hosts_${name}
           COMMAND ${arg_WITHIN} ${CMAKE_CURRENT_SOURCE_DIR}/test_same_hash.sh
                   $<TARGET_FILE:flipscreen> ${arg_COMMAND})
endfunction()

set(replay run GAME --replay RECORDING --json)
add_hash_test(native COMMAND $<TARGET_FILE:flipscreen> ${replay})
add_hash_test(native_core COMMAND $<TARGET_FILE:play_in_core> $<TARGET_FILE:flipscreen_libretro>
              GAME RECORDING)

if(FLIPSCREEN_CROSS_TESTS)
  add_custom_target(cross_builds ALL)
  add_dependencies(cross_builds windows arm)

  set(arm ${PROJECT_BINARY_DIR}/arm)
  add_hash_test(arm_core COMMAND qemu-aarch64 -L /usr/aarch64-linux-gnu
                ${arm}/tests/hosts/play_in_core ${arm}/flipscreen_libretro.so GAME RECORDING)

  set(windows ${PROJECT_BINARY_DIR}/windows)
  set(wine ${PROJECT_SOURCE_DIR}/tests/windows/wine.sh ${PROJECT_BINARY_DIR}/wine)
  add_hash_test(windows WITHIN ${wine} COMMAND wine ${windows}/flipscreen.exe ${replay})
  add_hash_test(windows_core WITHIN ${wine} COMMAND wine ${windows}/tests/hosts/play_in_core.exe
                ${windows}/flipscreen_libretro.dll GAME RECORDING)

  add_test(NAME hosts_archives
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/test_archives.sh ${PROJECT_BINARY_DIR})

  set_tests_properties(hosts_windows hosts_windows_core PROPERTIES RESOURCE_LOCK wine)
  set_tests_properties(hosts_arm_core hosts_windows hosts_windows_core hosts_archives
                       PROPERTIES LABELS cross)
endif()
