# Unpacks tree-sitter and its makers' grammars into HANOI_GRAMMARS. Also runs alone, with `cmake -P`.
# Each comes from its npm package, unless the archive is in that folder already. Nothing in a package is run.
# The library comes this way too: it is compiled for WebAssembly as well, and the releases that distributions carry can
# stop a parse only by the clock.
set(grammar_packages
    tree-sitter 0.25.0 016448ee8e2c23aed7e1155c118cd66cd026e6436f7394b3f3606d30bf9aaa4a
    tree-sitter-c 0.23.4 31f07c7c29748a2cf93ac1e0e1363324689f5ebf39c5b012081cb677a1392f5a
    tree-sitter-cpp 0.23.4 615d152f70e7a6bed8f15a93c3c0c264c40dc71c1b6a1445646fff9439e776bc
    tree-sitter-java 0.23.5 6b6c1b62605f9d8bb80efd2ebe5951a87b182faafa3eeb67c460a667818551b6
    tree-sitter-javascript 0.23.1 90e80b25a67517a4daf6ad751557bee21efbda7b7a5a554897933245d1734398
    tree-sitter-python 0.23.6 aab5b860d93dbf84b37fed532f7dacc0468ede5387d0c74911d68f964287662a)

function(hanoi_fetch_package name version hash)
  set(archive ${HANOI_GRAMMARS}/${name}-${version}.tgz)
  set(folder ${HANOI_GRAMMARS}/${name})
  if(EXISTS ${folder}/${hash})
    return()
  endif()
  if(NOT EXISTS ${archive})
    execute_process(COMMAND npm pack --prefer-offline --ignore-scripts --loglevel=error ${name}@${version}
                    WORKING_DIRECTORY ${HANOI_GRAMMARS} RESULT_VARIABLE status OUTPUT_QUIET)
    if(NOT status EQUAL 0)
      message(FATAL_ERROR "`npm pack ${name}@${version}` failed (${status}). Install npm, or put that package at ${archive}.")
    endif()
  endif()
  file(SHA256 ${archive} found)
  if(NOT found STREQUAL hash)
    message(FATAL_ERROR "${archive} has the SHA-256 ${found}, where ${hash} is pinned. Delete it and try again.")
  endif()
  file(REMOVE_RECURSE ${folder})
  file(ARCHIVE_EXTRACT INPUT ${archive} DESTINATION ${folder})
  file(TOUCH ${folder}/${hash})
endfunction()

file(LOCK ${HANOI_GRAMMARS} DIRECTORY)
while(grammar_packages)
  list(POP_FRONT grammar_packages name version hash)
  hanoi_fetch_package(${name} ${version} ${hash})
endwhile()
file(LOCK ${HANOI_GRAMMARS} DIRECTORY RELEASE)
