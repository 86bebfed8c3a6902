# One library a code folder: grader/spec becomes hanoi_spec.
function(hanoi_folder folder)
  cmake_parse_arguments(ARG "" "" USES ${ARGN})
  get_filename_component(name ${folder} NAME)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cpp)
  add_library(hanoi_${name} STATIC ${sources})
  target_include_directories(hanoi_${name} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(hanoi_${name} PUBLIC ${ARG_USES})
endfunction()

# Builds the files that match the patterns into the target; see grader/support/embedded.hpp.
function(hanoi_embed_files target)
  list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${patterns})
  list(TRANSFORM files PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE paths)
  set(listing ${PROJECT_BINARY_DIR}/embedded_files.txt)
  set(output ${PROJECT_BINARY_DIR}/embedded_files.cpp)
  file(CONFIGURE OUTPUT ${listing} CONTENT "${files}")
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DLISTING=${listing} -DOUTPUT=${output}
            -P ${PROJECT_SOURCE_DIR}/cmake/WriteEmbeddedFiles.cmake
    DEPENDS ${paths} ${listing} ${PROJECT_SOURCE_DIR}/cmake/WriteEmbeddedFiles.cmake
    VERBATIM)
  target_sources(${target} PRIVATE ${output})
  set_source_files_properties(${output} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
