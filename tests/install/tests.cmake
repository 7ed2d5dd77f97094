# What the tests of the library, the libretro core and the installed files need beyond `support`.
foreach(name api_games api_hints api_misuse api_released)
  target_link_libraries(${name} PRIVATE libflipscreen pthread)
  add_dependencies(${name} flipscreen)
endforeach()

if(TARGET flipscreen_libretro)
  target_include_directories(support SYSTEM PUBLIC ${LIBRETRO_INCLUDE_DIR})
  target_link_libraries(support PUBLIC ${CMAKE_DL_LIBS})
  set_property(SOURCE libretro/front_end.c libretro/test_retroarch.c
               PROPERTY COMPILE_DEFINITIONS CORE="$<TARGET_FILE:flipscreen_libretro>"
               CORE_INFO="${PROJECT_BINARY_DIR}/flipscreen_libretro.info")
  foreach(name libretro_core libretro_states libretro_released libretro_retroarch)
    add_dependencies(${name} flipscreen_libretro)
  endforeach()
endif()

# Each is given the build's folder, and compiles as the build does.
foreach(name prefix completion)
  add_test(NAME install_${name}
           COMMAND ${CMAKE_CURRENT_LIST_DIR}/test_${name}.sh ${PROJECT_BINARY_DIR})
  set_tests_properties(install_${name} PROPERTIES
    ENVIRONMENT "CC=${CMAKE_C_COMPILER};CFLAGS=${CMAKE_C_FLAGS}"
    RESOURCE_LOCK install_manifest)
endforeach()
