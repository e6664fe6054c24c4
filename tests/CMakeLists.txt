find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

function(upsolve_add_test_code target)
  upsolve_apply_options(${target})
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(${target} PRIVATE upsolve fmt::fmt-header-only)
  upsolve_optimise_lightly(${target})
endfunction()

add_library(upsolve_test_support STATIC support/routes.cpp)
upsolve_add_test_code(upsolve_test_support)

# A program of every source in a folder.
function(upsolve_add_tests target folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${target} ${sources})
  upsolve_add_test_code(${target})
  upsolve_build_as_one(${target})
  target_link_libraries(${target} PRIVATE upsolve_test_support GTest::gmock rapidcheck ${ARGN})
  if(CMAKE_CROSSCOMPILING)
    # An emulator translates the program again for each process.
    add_test(NAME ${target} COMMAND ${target})
  else()
    gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES)
  endif()
endfunction()

upsolve_add_tests(upsolve_tests unit)
if(UPSOLVE_COMMAND)
  upsolve_add_tests(upsolve_judge_tests judge upsolve_private nlohmann_json::nlohmann_json)
endif()

if(UPSOLVE_COMMAND)
  find_program(UPSOLVE_PYTEST NAMES pytest-3 pytest REQUIRED)
  function(upsolve_add_pytest name)
    add_test(NAME Command.${name} COMMAND ${UPSOLVE_PYTEST} -q -p no:cacheprovider ${ARGN})
    set_property(TEST Command.${name} PROPERTY ENVIRONMENT
      UPSOLVE_BUILD=${PROJECT_BINARY_DIR} UPSOLVE_SANITIZERS=${UPSOLVE_SANITIZERS}
      PYTHONPYCACHEPREFIX=${CMAKE_CURRENT_BINARY_DIR}/bytecode)
  endfunction()

  file(GLOB command_tests CONFIGURE_DEPENDS command/test_*.py)
  list(FILTER command_tests EXCLUDE REGEX "/test_corpus\\.py$")
  foreach(file IN LISTS command_tests)
    cmake_path(GET file STEM name)
    upsolve_add_pytest(${name} ${file})
  endforeach()
  # The longest files start first, or one would end alone with a core idle.
  foreach(name search why ui_page ui_work functions pages diagnose doubts stress)
    set_tests_properties(Command.test_${name} PROPERTIES COST 2000)
  endforeach()

  # The corpus is a third of all the work, so it is shared out by problem and starts early.
  file(GLOB corpora CONFIGURE_DEPENDS programs/*/right)
  foreach(folder IN LISTS corpora)
    string(REGEX REPLACE ".*/([^/]+)/right" "\\1" id ${folder})
    upsolve_add_pytest(test_corpus.${id} ${CMAKE_CURRENT_SOURCE_DIR}/command/test_corpus.py -k ${id}/)
    set_tests_properties(Command.test_corpus.${id} PROPERTIES COST 1000)
  endforeach()
endif()

if(UPSOLVE_FUZZ)
  add_executable(upsolve_fuzz_readers fuzz/readers.cpp)
  upsolve_add_test_code(upsolve_fuzz_readers)
  target_link_libraries(upsolve_fuzz_readers PRIVATE upsolve_test_support)
  target_link_options(upsolve_fuzz_readers PRIVATE -fsanitize=fuzzer)
  if(UPSOLVE_COMMAND)
    foreach(name descriptions statements)
      add_executable(upsolve_fuzz_${name} fuzz/${name}.cpp)
      upsolve_add_test_code(upsolve_fuzz_${name})
      target_link_libraries(upsolve_fuzz_${name} PRIVATE upsolve_private)
      target_link_options(upsolve_fuzz_${name} PRIVATE -fsanitize=fuzzer)
    endforeach()
  endif()
endif()

# The fuzzers steer by the branches that these layers take. Counting them slows both the compiler and
# the code, so no other layer does.
if(UPSOLVE_FUZZ AND UPSOLVE_SANITIZERS)
  set(fuzzed_folders text builtin/kit builtin)
  if(UPSOLVE_COMMAND)
    list(APPEND fuzzed_folders input/tree input/description input/inference)
  endif()
  foreach(folder IN LISTS fuzzed_folders)
    get_directory_property(targets DIRECTORY ../src/${folder} BUILDSYSTEM_TARGETS)
    if(folder MATCHES "^builtin")
      list(FILTER targets EXCLUDE REGEX "_cold$")  # Their pictures and stories.
    endif()
    foreach(target IN LISTS targets)
      target_compile_options(${target} PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table)
    endforeach()
  endforeach()
endif()

# The linker keeps the first copy of a template's code, which has to be the library's optimised one.
if(UPSOLVE_SANITIZERS)
  get_directory_property(targets BUILDSYSTEM_TARGETS)
  if(UPSOLVE_COMMAND)
    list(APPEND targets upsolve_command)
  endif()
  foreach(target IN LISTS targets)
    target_link_options(${target} PRIVATE
      LINKER:--whole-archive,$<TARGET_FILE:upsolve>,--no-whole-archive)
  endforeach()
endif()
