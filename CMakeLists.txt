cmake_minimum_required(VERSION 3.20)
project(hanoi-grader VERSION 1.0.0 LANGUAGES CXX DESCRIPTION "Grader and move validator for the Tower of Hanoi")

option(HANOI_BUILD_TESTS "Build the tests" ON)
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

# Each folder depends only on folders above it.
hanoi_folder(grader/support USES library_fmt library_nettle Threads::Threads)
hanoi_folder(grader/puzzle USES library_fmt Boost::boost)
hanoi_folder(grader/spec USES hanoi_puzzle hanoi_support library_yaml)
hanoi_folder(grader/reading USES hanoi_puzzle hanoi_support library_utf8proc nlohmann_json::nlohmann_json)
hanoi_folder(reference USES hanoi_puzzle Threads::Threads)
hanoi_folder(grader/judge USES hanoi_spec hanoi_reading hanoi_reference)
hanoi_folder(grader/runner USES hanoi_spec library_seccomp)
hanoi_folder(grader/batch USES hanoi_judge hanoi_runner)
hanoi_folder(grader/report USES hanoi_batch)
hanoi_folder(grader/platform USES hanoi_report library_archive library_utf8proc)
hanoi_folder(grader/cli USES hanoi_platform Boost::program_options)
hanoi_embed_files(hanoi_support specs/* grader/*/assets/*)
target_compile_definitions(hanoi_support PRIVATE HANOI_VERSION="${PROJECT_VERSION}")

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
