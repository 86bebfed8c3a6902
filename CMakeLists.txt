cmake_minimum_required(VERSION 3.20)
project(hanoi-grader VERSION 1.0.0 LANGUAGES CXX DESCRIPTION "Grader and move validator for the Tower of Hanoi")

option(HANOI_BUILD_TESTS "Build the tests" ON)
option(HANOI_CORE_ONLY "Build only hanoi_core, which needs nothing of Linux" OFF)
option(HANOI_STATIC "Link a program that needs no shared library" OFF)
option(HANOI_WARNINGS_AS_ERRORS "Stop at a compiler warning" OFF)
set(HANOI_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

# -O3 builds slower and runs no faster.
string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # g++ 12 reports these wrongly inside std::string and std::optional when it optimises.
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
endif()
if(HANOI_WARNINGS_AS_ERRORS)
  add_compile_options(-Werror)
endif()
if(HANOI_SANITIZE)
  add_compile_options(-fsanitize=${HANOI_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${HANOI_SANITIZE})
endif()

include(cmake/Libraries.cmake)
include(cmake/Folders.cmake)

# Each folder depends only on folders above it. The core touches no file, process, clock or thread of its own.
hanoi_folder(grader/support USES library_fmt library_utf8proc library_date Boost::boost)
hanoi_folder(grader/puzzle USES hanoi_support)
hanoi_folder(grader/spec USES hanoi_puzzle library_yaml)
hanoi_folder(grader/reading USES hanoi_spec nlohmann_json::nlohmann_json)
hanoi_folder(reference USES hanoi_puzzle)
hanoi_folder(grader/source USES hanoi_spec)
hanoi_folder(grader/judge USES hanoi_reading hanoi_reference hanoi_source)
hanoi_folder(grader/marks USES hanoi_judge)
hanoi_folder(grader/report USES hanoi_marks nlohmann_json::nlohmann_json)
add_library(hanoi_core ALIAS hanoi_report)
hanoi_embed_files(hanoi_support specs/* grader/*/assets/*)
target_compile_definitions(hanoi_support PRIVATE HANOI_VERSION="${PROJECT_VERSION}")
if(HANOI_CORE_ONLY)
  return()
endif()

include(cmake/LinuxLibraries.cmake)
hanoi_folder(grader/system USES hanoi_support library_nettle Threads::Threads)
hanoi_folder(grader/runner USES hanoi_judge hanoi_system library_seccomp)
hanoi_folder(grader/batch USES hanoi_marks hanoi_runner library_utf8proc)
hanoi_folder(grader/platform USES hanoi_core hanoi_system library_archive library_minizip library_pugixml library_utf8proc)
hanoi_folder(grader/cli USES hanoi_batch hanoi_platform Boost::program_options)
# Earlier results are reused only by the build that made them, which is known by this id.
target_link_options(hanoi_system INTERFACE LINKER:--build-id=sha1)

add_executable(hanoi-grader grader/main.cpp)
target_link_libraries(hanoi-grader PRIVATE hanoi_cli)
if(HANOI_STATIC)
  target_link_options(hanoi-grader PRIVATE -static)
endif()

include(cmake/Install.cmake)

if(HANOI_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
