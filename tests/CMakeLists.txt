find_package(GTest REQUIRED)

file(GLOB common_sources CONFIGURE_DEPENDS common/*.cpp)
add_library(test_common STATIC ${common_sources})
target_link_libraries(test_common PUBLIC hanoi_spec GTest::gtest GTest::gmock nlohmann_json::nlohmann_json)
target_compile_definitions(test_common PRIVATE
  HANOI_PROGRAM="$<TARGET_FILE:hanoi-grader>" HANOI_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")

# One test program a folder: tests/spec becomes spec_tests.
function(hanoi_tests folder library)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(NOT sources)
    return()
  endif()
  add_executable(${folder}_tests ${sources})
  target_link_libraries(${folder}_tests PRIVATE test_common ${library} GTest::gtest_main)
  add_test(NAME ${folder} COMMAND ${folder}_tests --gtest_brief=1)
endfunction()

foreach(folder support puzzle spec reading reference judge runner batch report platform cli)
  hanoi_tests(${folder} hanoi_${folder})
endforeach()
hanoi_tests(end_to_end hanoi_platform)
foreach(folder runner end_to_end)
  if(TARGET ${folder}_tests)
    add_dependencies(${folder}_tests hanoi-grader)
  endif()
endforeach()

# Tests that are shell scripts: each takes the program's path.
file(GLOB scripts CONFIGURE_DEPENDS */*_test.sh)
foreach(script IN LISTS scripts)
  get_filename_component(name ${script} NAME_WE)
  add_test(NAME ${name} COMMAND bash ${script} $<TARGET_FILE:hanoi-grader> WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES LABELS script)
endforeach()
