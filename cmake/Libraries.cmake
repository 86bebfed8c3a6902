# Finds the third-party libraries, and names each `library_*` whether it is linked statically or not.

if(HANOI_STATIC)
  set(CMAKE_FIND_LIBRARY_SUFFIXES .a)
  set(Boost_USE_STATIC_LIBS ON)
endif()

find_package(Threads REQUIRED)
find_package(Boost 1.74 REQUIRED CONFIG COMPONENTS program_options)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(fmt REQUIRED)

# Found by file, since these ship no CMake package, or one with only a shared target.
function(hanoi_library target header)
  add_library(${target} INTERFACE)
  find_path(${target}_INCLUDE ${header} REQUIRED)
  target_include_directories(${target} SYSTEM INTERFACE ${${target}_INCLUDE})
  foreach(name IN LISTS ARGN)
    find_library(${name}_FILE ${name} REQUIRED)
    target_link_libraries(${target} INTERFACE ${${name}_FILE})
  endforeach()
endfunction()

hanoi_library(library_yaml yaml-cpp/yaml.h yaml-cpp)
hanoi_library(library_utf8proc utf8proc.h utf8proc)
hanoi_library(library_seccomp seccomp.h seccomp)
hanoi_library(library_nettle nettle/sha2.h nettle)

add_library(library_fmt INTERFACE)
if(HANOI_STATIC)
  # fmt ships no static archive.
  target_link_libraries(library_fmt INTERFACE fmt::fmt-header-only)
  hanoi_library(library_archive archive.h archive nettle acl lzma zstd lz4 bz2 z)
  # Its zip writer shares a file with the table of every format, whose xar writer would need libxml2 and 31 MB of ICU.
  # Nothing uses that table, so the linker may drop it.
  target_link_options(library_archive INTERFACE LINKER:--gc-sections)
else()
  target_link_libraries(library_fmt INTERFACE fmt::fmt)
  hanoi_library(library_archive archive.h archive)
endif()
