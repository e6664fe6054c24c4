find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

function(upsolve_add_test_code target)
  upsolve_apply_options(${target})
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(${target} PRIVATE upsolve fmt::fmt-header-only)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
endfunction()

add_library(upsolve_test_support STATIC support/routes.cpp)
upsolve_add_test_code(upsolve_test_support)

file(GLOB unit_tests CONFIGURE_DEPENDS unit/*.cpp)
add_executable(upsolve_tests ${unit_tests})
upsolve_add_test_code(upsolve_tests)
target_link_libraries(upsolve_tests PRIVATE upsolve_test_support GTest::gmock rapidcheck)
if(UPSOLVE_COMMAND)
  file(GLOB judge_tests CONFIGURE_DEPENDS judge/*.cpp)
  target_sources(upsolve_tests PRIVATE ${judge_tests})
  target_link_libraries(upsolve_tests PRIVATE upsolve_private)
endif()
target_precompile_headers(upsolve_tests PRIVATE
  <gmock/gmock.h> <gtest/gtest.h> <rapidcheck.h> <fmt/core.h>)
gtest_discover_tests(upsolve_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES)

if(UPSOLVE_COMMAND)
  find_program(UPSOLVE_PYTEST NAMES pytest-3 pytest REQUIRED)
  file(GLOB command_tests CONFIGURE_DEPENDS command/test_*.py)
  foreach(file IN LISTS command_tests)
    cmake_path(GET file STEM name)
    add_test(NAME Command.${name} COMMAND ${UPSOLVE_PYTEST} -q -p no:cacheprovider ${file})
    set_property(TEST Command.${name} PROPERTY ENVIRONMENT
      UPSOLVE_BUILD=${PROJECT_BINARY_DIR} UPSOLVE_SANITIZERS=${UPSOLVE_SANITIZERS}
      PYTHONDONTWRITEBYTECODE=1)
  endforeach()
  # The longest starts first, and the rest run beside it.
  set_tests_properties(Command.test_corpus PROPERTIES COST 1000 TIMEOUT 3000)
endif()

if(UPSOLVE_FUZZ)
  add_executable(upsolve_fuzz_readers fuzz/readers.cpp)
  upsolve_add_test_code(upsolve_fuzz_readers)
  target_link_libraries(upsolve_fuzz_readers PRIVATE upsolve_test_support)
  target_link_options(upsolve_fuzz_readers PRIVATE -fsanitize=fuzzer)
endif()
