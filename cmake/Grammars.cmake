# library_tree_sitter: the parser, the five grammars, and each grammar's query for colouring source.
set(HANOI_GRAMMARS ${PROJECT_BINARY_DIR}/grammars CACHE PATH "Where tree-sitter's packages are kept and unpacked")
include(${CMAKE_CURRENT_LIST_DIR}/FetchGrammars.cmake)

set(parser_folder ${HANOI_GRAMMARS}/tree-sitter/package/vendor/tree-sitter/lib)
file(GLOB grammar_sources ${HANOI_GRAMMARS}/tree-sitter-*/package/src/*.c)

set(highlights "")
foreach(name c cpp java javascript python)
  file(READ ${HANOI_GRAMMARS}/tree-sitter-${name}/package/queries/highlights.scm digits HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${digits}")
  string(APPEND highlights "const char* tree_sitter_${name}_highlights(void) { return \"${escaped}\"; }\n")
endforeach()
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/highlights.c CONTENT "${highlights}")

add_library(library_tree_sitter STATIC ${parser_folder}/src/lib.c ${grammar_sources} ${PROJECT_BINARY_DIR}/highlights.c)
target_include_directories(library_tree_sitter SYSTEM PUBLIC ${parser_folder}/include PRIVATE ${parser_folder}/src)
# It is others' code, so it gets none of our warnings or sanitizers, and is optimised in every kind of build.
set_target_properties(library_tree_sitter PROPERTIES UNITY_BUILD OFF C_STANDARD 11 COMPILE_OPTIONS "-O2;-w")
