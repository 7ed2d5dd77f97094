# flipscreen.exe under Wine. Its hashes, and the core's, are checked with every host's in ../hosts.
if(WIN32)
  add_executable(neighbour neighbour.c)
  target_link_libraries(neighbour PRIVATE files)
elseif(FLIPSCREEN_CROSS_TESTS AND NOT CMAKE_CROSSCOMPILING)
  foreach(subject commands window)
    add_test(NAME windows_${subject}
      COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/wine.sh ${PROJECT_BINARY_DIR}/wine
              ${CMAKE_CURRENT_SOURCE_DIR}/test_${subject}.sh $<TARGET_FILE:flipscreen>
              ${PROJECT_BINARY_DIR}/windows)
    set_tests_properties(windows_${subject} PROPERTIES
      LABELS "cross;windows" RESOURCE_LOCK wine TIMEOUT 600)
  endforeach()
endif()
