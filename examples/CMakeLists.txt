# Builds the example against an installed Flipscreen.
cmake_minimum_required(VERSION 3.21)
project(look_ahead C)
find_package(flipscreen 0.1 REQUIRED)
add_executable(look_ahead look_ahead.c)
target_link_libraries(look_ahead PRIVATE flipscreen::flipscreen)
