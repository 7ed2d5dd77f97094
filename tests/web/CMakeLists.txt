find_program(NODE node)
find_program(CHROMIUM NAMES chromium chromium-browser google-chrome)

add_test(NAME web_browser COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/all.js)
set_tests_properties(web_browser PROPERTIES
  LABELS browser
  TIMEOUT 600
  ENVIRONMENT "FLIPSCREEN=$<TARGET_FILE:flipscreen>;CHROMIUM=${CHROMIUM}")
if(NOT (web_modules AND NODE AND CHROMIUM AND EXISTS ${PROJECT_SOURCE_DIR}/node_modules))
  set_tests_properties(web_browser PROPERTIES DISABLED TRUE)
endif()
