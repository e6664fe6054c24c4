# Each folder under src/ is one target, and sees only the headers of the targets that it uses.

# Highway's headers without its shared library, which takes milliseconds to load.
add_library(upsolve_highway INTERFACE)
target_include_directories(upsolve_highway SYSTEM INTERFACE
  $<TARGET_PROPERTY:hwy::hwy,INTERFACE_INCLUDE_DIRECTORIES>)

# By file, because the packages' own CMake files offer only the shared library.
function(upsolve_find_library target name header)
  if(UPSOLVE_STATIC)
    set(name lib${name}.a)
  endif()
  find_library(library ${name} REQUIRED NO_CACHE)
  find_path(folder ${header} REQUIRED NO_CACHE)
  add_library(${target} INTERFACE)
  target_link_libraries(${target} INTERFACE ${library})
  target_include_directories(${target} SYSTEM INTERFACE ${folder})
endfunction()

function(upsolve_apply_options target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF POSITION_INDEPENDENT_CODE ON)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
    -fno-semantic-interposition -ffile-prefix-map=${PROJECT_SOURCE_DIR}/=
    $<$<BOOL:${UPSOLVE_WERROR}>:-Werror>)
  if(UPSOLVE_SANITIZERS)
    target_compile_options(${target} PRIVATE
      -fsanitize=${UPSOLVE_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    target_compile_definitions(${target} PRIVATE _GLIBCXX_ASSERTIONS)
    target_link_options(${target} PRIVATE -fsanitize=${UPSOLVE_SANITIZERS})
  endif()
endfunction()

# Parsing these headers would otherwise be most of the build.
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/precompiled.cpp CONTENT "")
add_library(upsolve_precompiled OBJECT ${PROJECT_BINARY_DIR}/precompiled.cpp)
upsolve_apply_options(upsolve_precompiled)
target_link_libraries(upsolve_precompiled PRIVATE fmt::fmt-header-only)
target_precompile_headers(upsolve_precompiled PRIVATE
  <algorithm> <array> <atomic> <charconv> <functional> <memory> <optional> <random> <span> <string>
  <variant> <vector> <fmt/core.h>)

# Compiles sources once for each instruction set; see src/machine/lanes.hpp.
function(upsolve_add_kernels layer)
  set(scalar HWY_COMPILE_ONLY_SCALAR)
  set(avx2 HWY_COMPILE_ONLY_STATIC HWY_BASELINE_TARGETS=HWY_AVX2)
  set(avx512 HWY_COMPILE_ONLY_STATIC HWY_BASELINE_TARGETS=HWY_AVX3)
  set(instruction_sets scalar)
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64)$" AND CMAKE_SIZEOF_VOID_P EQUAL 8)
    list(APPEND instruction_sets avx2 avx512)
  endif()
  foreach(isa IN LISTS instruction_sets)
    set(target ${layer}_${isa})
    add_library(${target} OBJECT ${ARGN})
    upsolve_apply_options(${target})
    target_link_libraries(${target} PRIVATE ${layer})
    target_precompile_headers(${target} REUSE_FROM upsolve_precompiled)
    # Highway's debug assertions call into the library that is left out.
    target_compile_definitions(${target} PRIVATE
      UPSOLVE_KERNEL_ISA=${isa} ${${isa}} HWY_DISABLE_PCLMUL_AES HWY_DISABLE_F16C
      HWY_IS_DEBUG_BUILD=0)
    if(NOT isa STREQUAL scalar)
      # What is scalar in these kernels is so on purpose; packing it into vectors slows it down.
      target_compile_options(${target} PRIVATE -fno-tree-slp-vectorize)
    endif()
    set_property(GLOBAL APPEND PROPERTY UPSOLVE_OBJECTS $<TARGET_OBJECTS:${target}>)
  endforeach()
endfunction()

# The target upsolve_<name> for the sources in FOLDER, which is the current one unless given.
function(upsolve_add_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer NOT_IN_LIBRARY FOLDER "SOURCES;KERNELS;USES")
  set(target upsolve_${name})
  add_library(${target} OBJECT ${PROJECT_BINARY_DIR}/precompiled.cpp ${layer_SOURCES})
  upsolve_apply_options(${target})
  target_link_libraries(${target} PUBLIC ${layer_USES} PRIVATE fmt::fmt-header-only)
  target_precompile_headers(${target} REUSE_FROM upsolve_precompiled)

  # An include folder that holds a link to this layer alone, where src/ would show them all.
  string(JOIN / folder ${CMAKE_CURRENT_SOURCE_DIR} ${layer_FOLDER})
  cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR}/src OUTPUT_VARIABLE path)
  set(link ${PROJECT_BINARY_DIR}/layers/${name}/${path})
  cmake_path(GET link PARENT_PATH parent)
  file(MAKE_DIRECTORY ${parent})
  file(CREATE_LINK ${folder} ${link} SYMBOLIC)
  target_include_directories(${target} PUBLIC
    ${PROJECT_BINARY_DIR}/layers/${name} ${PROJECT_SOURCE_DIR}/include)

  if(layer_KERNELS)
    upsolve_add_kernels(${target} ${layer_KERNELS})
  endif()
  if(layer_NOT_IN_LIBRARY)
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR}/src)
    set_property(GLOBAL APPEND PROPERTY UPSOLVE_PRIVATE_OBJECTS $<TARGET_OBJECTS:${target}>)
  else()
    set_property(GLOBAL APPEND PROPERTY UPSOLVE_OBJECTS $<TARGET_OBJECTS:${target}>)
  endif()
endfunction()

# A problem is all the sources in its folder, of which tuned.cpp is its kernel.
macro(upsolve_add_problem id)
  string(REPLACE - _ name ${id})
  file(GLOB sources CONFIGURE_DEPENDS ${id}/*.cpp)
  set(kernels ${sources})
  list(FILTER kernels INCLUDE REGEX "/tuned\\.cpp$")
  list(REMOVE_ITEM sources "${kernels}")
  upsolve_add_layer(${name} FOLDER ${id} SOURCES ${sources} KERNELS ${kernels} USES upsolve_kit)
  string(APPEND problem_declarations
    "namespace ${name} {\nconst builtin::AnyDefinition& definition();\n}\n")
  string(APPEND problem_addresses "&${name}::definition(), ")
  file(READ ${id}/solve.cpp solver)
  string(APPEND problem_solvers "R\"solver(${solver})solver\",\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${id}/solve.cpp)
endmacro()

# All the layers as one archive, which needs none of the packages that it was built with.
function(upsolve_add_public_library)
  get_property(objects GLOBAL PROPERTY UPSOLVE_OBJECTS)
  add_library(upsolve STATIC ${objects})
  add_library(upsolve::upsolve ALIAS upsolve)
  set_target_properties(upsolve PROPERTIES LINKER_LANGUAGE CXX)
  target_compile_features(upsolve PUBLIC cxx_std_20)
  target_link_libraries(upsolve PRIVATE Threads::Threads)
  target_include_directories(upsolve INTERFACE
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
endfunction()

# The layers so far that only the command and the tests use.
function(upsolve_add_private_library)
  get_property(objects GLOBAL PROPERTY UPSOLVE_PRIVATE_OBJECTS)
  add_library(upsolve_private STATIC ${objects})
  set_target_properties(upsolve_private PROPERTIES LINKER_LANGUAGE CXX)
  target_link_libraries(upsolve_private PUBLIC upsolve upsolve_gumbo upsolve_seccomp upsolve_yaml)
endfunction()
