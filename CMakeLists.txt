cmake_minimum_required(VERSION 3.25)
project(upsolve VERSION 0.1.0 LANGUAGES CXX
  DESCRIPTION "Judge, solve and generate inputs for contest problems")

option(UPSOLVE_COMMAND "Build the command as well as the library" ${PROJECT_IS_TOP_LEVEL})
option(UPSOLVE_STATIC "Link the command with what archives there are, so that it starts faster" ON)
option(UPSOLVE_UNITY "Compile each layer as one translation unit" ON)
option(UPSOLVE_TESTS "Build the tests" OFF)
option(UPSOLVE_FUZZ "Build the fuzzer (needs Clang)" OFF)
option(UPSOLVE_WERROR "Treat warnings as errors" OFF)
set(UPSOLVE_SANITIZERS "" CACHE STRING "What to pass to -fsanitize=")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The build type" FORCE)
endif()

include(GNUInstallDirs)
include(cmake/Embed.cmake)
include(cmake/Libraries.cmake)
include(cmake/Layers.cmake)

# From the bottom up. What a layer may use is in its own CMakeLists.txt.
foreach(layer machine algo text doc render builtin/kit builtin library)
  add_subdirectory(src/${layer})
endforeach()
upsolve_add_public_library()

if(UPSOLVE_COMMAND)
  include(cmake/Npm.cmake)
  foreach(layer sandbox language code problem builtin/model checker input/tree input/description
                input/inference input/arguments input/validator catalogue judge diagnose why history
                app web)
    add_subdirectory(src/${layer})
  endforeach()
  upsolve_add_private_library()
  add_subdirectory(src/cli)
endif()

if(UPSOLVE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

if(PROJECT_IS_TOP_LEVEL)
  include(cmake/Install.cmake)
endif()
