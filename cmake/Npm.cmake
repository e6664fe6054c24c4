# The packages from npm: the page's libraries, and tree-sitter's grammars.

find_program(UPSOLVE_NPM npm REQUIRED)
set(upsolve_modules ${PROJECT_BINARY_DIR}/npm/node_modules)

set(grammars cpp/src/parser.c cpp/src/scanner.c java/src/parser.c javascript/src/parser.c
  javascript/src/scanner.c python/src/parser.c python/src/scanner.c)
list(TRANSFORM grammars PREPEND ${upsolve_modules}/tree-sitter-)
set(manifests package.json package-lock.json)
list(TRANSFORM manifests PREPEND ${PROJECT_SOURCE_DIR}/)
add_custom_command(OUTPUT ${upsolve_modules}/.package-lock.json
  BYPRODUCTS ${grammars}
  COMMAND ${CMAKE_COMMAND} -E make_directory npm
  COMMAND ${CMAKE_COMMAND} -E copy ${manifests} npm
  COMMAND ${UPSOLVE_NPM} ci --prefix npm --omit=dev --ignore-scripts --no-audit --no-fund
    --prefer-offline --loglevel=error
  DEPENDS ${manifests}
  VERBATIM)
add_custom_target(upsolve_npm DEPENDS ${upsolve_modules}/.package-lock.json)

# Debian has the runtime, which reads grammars up to version 14 of their format.
enable_language(C)
upsolve_find_library(upsolve_tree_sitter tree-sitter tree_sitter/api.h)
add_library(upsolve_grammars STATIC ${grammars})
add_dependencies(upsolve_grammars upsolve_npm)
set_target_properties(upsolve_grammars PROPERTIES POSITION_INDEPENDENT_CODE ON)
# They are mostly tables, which optimising would only take time over.
target_compile_options(upsolve_grammars PRIVATE -O0 -w)
target_link_libraries(upsolve_tree_sitter INTERFACE upsolve_grammars)
