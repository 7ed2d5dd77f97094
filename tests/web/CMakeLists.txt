find_program(NODE node)
find_program(CHROMIUM NAMES chromium chromium-browser google-chrome)
find_program(FIREFOX NAMES firefox-esr firefox)
set(web_environment FLIPSCREEN=$<TARGET_FILE:flipscreen> CMAKE=${CMAKE_COMMAND}
                    CHROMIUM=${CHROMIUM} FIREFOX=${FIREFOX})

add_test(NAME web_browser COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/all.js)
set_tests_properties(web_browser PROPERTIES
  LABELS browser
  TIMEOUT 900
  ENVIRONMENT "${web_environment}")
if(NOT (web_modules AND NODE AND CHROMIUM AND EXISTS ${PROJECT_SOURCE_DIR}/node_modules))
  set_tests_properties(web_browser PROPERTIES DISABLED TRUE)
endif()

add_custom_target(bench_page
  COMMAND ${CMAKE_COMMAND} -E env ${web_environment} ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/bench.js
  DEPENDS flipscreen
  USES_TERMINAL)
