# Bundles the page with its libraries, and makes `page_files_source`, which holds all its files.

find_program(UPSOLVE_ESBUILD esbuild REQUIRED)
find_path(UPSOLVE_KATEX katex.min.js REQUIRED PATHS ${CMAKE_PREFIX_PATH} /usr
  PATH_SUFFIXES share/javascript/katex lib/node_modules/katex/dist)

set(sources ${CMAKE_CURRENT_LIST_DIR})
set(out ${CMAKE_CURRENT_BINARY_DIR}/page)
file(GLOB modules CONFIGURE_DEPENDS ${sources}/*.ts ${sources}/*.css ${PROJECT_SOURCE_DIR}/src/render/page.*)
add_custom_command(OUTPUT ${out}/app.js ${out}/app.css
  COMMAND ${CMAKE_COMMAND} -E env NODE_PATH=${upsolve_modules}
    ${UPSOLVE_ESBUILD} ${sources}/app.ts ${sources}/app.css --outdir=${out}
    --bundle --minify --format=esm --target=es2022 --charset=utf8 --log-level=warning
  DEPENDS ${modules} upsolve_npm ${upsolve_modules}/.package-lock.json
  VERBATIM)
add_custom_target(upsolve_page DEPENDS ${out}/app.js ${out}/app.css)

file(GLOB fonts ${UPSOLVE_KATEX}/fonts/*.woff2)
set(files ${sources}/index.html ${sources}/icon.svg ${out}/app.js ${out}/app.css
  ${UPSOLVE_KATEX}/katex.min.js ${UPSOLVE_KATEX}/katex.min.css ${fonts})
foreach(file IN LISTS files)
  cmake_path(GET file FILENAME name)
  string(MAKE_C_IDENTIFIER page_${name} symbol)
  string(APPEND page_bytes "UPSOLVE_INCLUDE_BYTES(${symbol}, \"${file}\")\n")
  string(APPEND page_entries "{\"${name}\", {${symbol}, ${symbol}_end}},\n")
endforeach()
set(page_files_source ${CMAKE_CURRENT_BINARY_DIR}/page_files.cpp)
configure_file(${sources}/page_files.cpp.in ${page_files_source} @ONLY)
set_source_files_properties(${page_files_source} PROPERTIES
  OBJECT_DEPENDS "${files}" SKIP_UNITY_BUILD_INCLUSION ON)
