# Each folder under src/ is one target, and sees only the headers of the targets that it uses.

function(upsolve_apply_options target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF POSITION_INDEPENDENT_CODE ON)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
    -fsigned-char -fno-semantic-interposition -ffile-prefix-map=${PROJECT_SOURCE_DIR}/=
    $<$<BOOL:${UPSOLVE_WERROR}>:-Werror>)
  # It warns of any reference that a call with a temporary argument returns.
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
    target_compile_options(${target} PRIVATE -Wno-dangling-reference)
  endif()
  if(UPSOLVE_SANITIZERS)
    target_compile_options(${target} PRIVATE
      -fsanitize=${UPSOLVE_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    target_compile_definitions(${target} PRIVATE _GLIBCXX_ASSERTIONS)
    target_link_options(${target} PRIVATE -fsanitize=${UPSOLVE_SANITIZERS})
  endif()
endfunction()

# As one translation unit, so that the templates which its files share are instantiated once. Names
# that are private to a file must therefore differ within a target.
function(upsolve_build_as_one target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${UPSOLVE_UNITY} UNITY_BUILD_BATCH_SIZE 0)
  # GCC takes a source that is included for a header, where that would be a fault.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endfunction()

# For code that waits for other programs or for its reader. Optimising it would double the build.
function(upsolve_optimise_lightly target)
  target_compile_options(${target} PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-Og>)
  if(UPSOLVE_SANITIZERS)
    target_compile_options(${target} PRIVATE -O0)
  endif()
endfunction()

# Parsing these headers would otherwise be most of the build. A compiler may refuse one that was
# precompiled at another level, so there is one for each.
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/precompiled.cpp CONTENT "")
foreach(target upsolve_precompiled_hot upsolve_precompiled_cold)
  add_library(${target} OBJECT ${PROJECT_BINARY_DIR}/precompiled.cpp)
  upsolve_apply_options(${target})
  target_link_libraries(${target} PRIVATE fmt::fmt-header-only)
  target_precompile_headers(${target} PRIVATE
    <algorithm> <array> <atomic> <charconv> <chrono> <cmath> <filesystem> <functional> <future>
    <map> <memory> <optional> <random> <set> <span> <stop_token> <string> <thread> <unordered_set>
    <variant> <vector> <fmt/core.h>)
endforeach()
upsolve_optimise_lightly(upsolve_precompiled_cold)

# `heat` is hot or cold.
function(upsolve_add_objects target heat)
  add_library(${target} OBJECT ${ARGN})
  upsolve_apply_options(${target})
  upsolve_build_as_one(${target})
  if(heat STREQUAL cold)
    upsolve_optimise_lightly(${target})
  endif()
  target_precompile_headers(${target} REUSE_FROM upsolve_precompiled_${heat})
  target_link_libraries(${target} PRIVATE fmt::fmt-header-only)
endfunction()

# Compiles sources once for each instruction set; see src/machine/lanes.hpp.
function(upsolve_add_kernels layer)
  set(scalar HWY_COMPILE_ONLY_SCALAR)
  set(avx2 HWY_COMPILE_ONLY_STATIC HWY_BASELINE_TARGETS=HWY_AVX2)
  set(avx512 HWY_COMPILE_ONLY_STATIC HWY_BASELINE_TARGETS=HWY_AVX3)
  # The kernels need to know the length of a vector, which SVE does not tell.
  set(sve "(HWY_SVE+HWY_SVE2+HWY_SVE_256+HWY_SVE2_128)")
  set(neon HWY_COMPILE_ONLY_STATIC HWY_DISABLED_TARGETS=${sve})
  set(instruction_sets scalar)
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64)$" AND CMAKE_SIZEOF_VOID_P EQUAL 8)
    list(APPEND instruction_sets avx2 avx512)
  elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "^(aarch64|arm64)$" AND CMAKE_SIZEOF_VOID_P EQUAL 8)
    list(APPEND instruction_sets neon)
  endif()
  foreach(isa IN LISTS instruction_sets)
    set(target ${layer}_${isa})
    upsolve_add_objects(${target} hot ${ARGN})
    target_link_libraries(${target} PRIVATE ${layer})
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

# The target upsolve_<name>, for every source in FOLDER, which is the current one unless given, and
# in its SUBFOLDERS. Only a HOT layer is fully optimised, and of that not its COLD sources.
# Sources in APART are left to the caller.
function(upsolve_add_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "NOT_IN_LIBRARY;HOT" FOLDER
    "SUBFOLDERS;GENERATED;KERNELS;COLD;APART;USES")
  string(JOIN / folder ${CMAKE_CURRENT_SOURCE_DIR} ${layer_FOLDER})
  list(TRANSFORM layer_SUBFOLDERS REPLACE ".+" "${folder}/\\0/*.cpp")
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${layer_SUBFOLDERS})
  foreach(kind KERNELS COLD APART)
    list(TRANSFORM layer_${kind} PREPEND ${folder}/)
    file(GLOB layer_${kind} ${layer_${kind}} "")
    list(REMOVE_ITEM sources ${layer_${kind}} "")
  endforeach()

  set(target upsolve_${name})
  set(heat cold)
  # The tests of descriptions would lose more under the sanitizers than the build would gain.
  if(layer_HOT OR (UPSOLVE_SANITIZERS AND name STREQUAL description))
    set(heat hot)
  endif()
  upsolve_add_objects(${target} ${heat} ${sources} ${layer_GENERATED})
  target_link_libraries(${target} PUBLIC ${layer_USES})

  # An include folder that holds a link to this layer alone, where src/ would show them all.
  cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR}/src OUTPUT_VARIABLE path)
  set(link ${PROJECT_BINARY_DIR}/layers/${name}/${path})
  cmake_path(GET link PARENT_PATH parent)
  file(MAKE_DIRECTORY ${parent})
  file(CREATE_LINK ${folder} ${link} SYMBOLIC)
  target_include_directories(${target} PUBLIC
    ${PROJECT_BINARY_DIR}/layers/${name} ${PROJECT_SOURCE_DIR}/include)

  set(objects $<TARGET_OBJECTS:${target}>)
  if(layer_COLD)
    upsolve_add_objects(${target}_cold cold ${layer_COLD})
    target_link_libraries(${target}_cold PRIVATE ${target})
    list(APPEND objects $<TARGET_OBJECTS:${target}_cold>)
  endif()
  if(layer_KERNELS)
    upsolve_add_kernels(${target} ${layer_KERNELS})
  endif()
  if(layer_NOT_IN_LIBRARY)
    set_property(GLOBAL APPEND PROPERTY UPSOLVE_PRIVATE_OBJECTS ${objects})
  else()
    set_property(GLOBAL APPEND PROPERTY UPSOLVE_OBJECTS ${objects})
  endif()
endfunction()

# A built-in problem is all the sources in its folder, of which tuned.cpp is its kernel.
macro(upsolve_add_problem id)
  string(REPLACE - _ name ${id})
  upsolve_add_layer(${name} HOT FOLDER ${id} KERNELS tuned.cpp COLD picture.cpp story.cpp
    USES upsolve_kit)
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
  target_link_libraries(upsolve PRIVATE Threads::Threads ${upsolve_utf8proc_file})
  target_include_directories(upsolve INTERFACE
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
endfunction()

# The layers so far that only the command and the tests use.
function(upsolve_add_private_library)
  get_property(objects GLOBAL PROPERTY UPSOLVE_PRIVATE_OBJECTS)
  add_library(upsolve_private STATIC ${objects})
  set_target_properties(upsolve_private PROPERTIES LINKER_LANGUAGE CXX)
  target_link_libraries(upsolve_private PUBLIC
    upsolve upsolve_gumbo upsolve_md4c upsolve_minizip upsolve_pcre2 upsolve_seccomp upsolve_yaml
    upsolve_event upsolve_sqlite upsolve_tree_sitter ${CMAKE_DL_LIBS})
endfunction()
