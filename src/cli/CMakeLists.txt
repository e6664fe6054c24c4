file(GLOB sources CONFIGURE_DEPENDS *.cpp ../app/*.cpp ../app/views/*.cpp
  ../catalogue/find.cpp)
# These belong to the two programs below.
list(FILTER sources EXCLUDE REGEX "/(main|write_manuals|man_page|completions)\\.cpp$")
upsolve_add_layer(cli NOT_IN_LIBRARY
  SOURCES ${sources}
  USES upsolve_diagnose upsolve_description upsolve_library upsolve_model upsolve_catalogue upsolve_stress
       CLI11::CLI11 nlohmann_json::nlohmann_json)
# Nothing here is hot, and CLI11 is slow to optimise.
target_compile_options(upsolve_cli PRIVATE $<$<CONFIG:Release>:-O1>)

function(upsolve_add_program target)
  add_executable(${target} ${ARGN})
  upsolve_apply_options(${target})
  target_link_libraries(${target} PRIVATE upsolve_cli upsolve_private)
endfunction()

upsolve_add_program(upsolve_command main.cpp)
set_target_properties(upsolve_command PROPERTIES
  OUTPUT_NAME upsolve
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# Loading shared libraries would take longer than solving a sample.
if(UPSOLVE_STATIC AND NOT UPSOLVE_SANITIZERS)
  target_link_options(upsolve_command PRIVATE -static)
endif()

# The man page and the completions come from the same table as the parser and --help.
upsolve_add_program(upsolve_write_manuals write_manuals.cpp man_page.cpp completions.cpp)
string(TIMESTAMP today %Y-%m-%d UTC)
target_compile_definitions(upsolve_write_manuals PRIVATE UPSOLVE_BUILD_DATE="${today}")
set(manuals upsolve.1 upsolve.bash _upsolve upsolve.fish)
list(TRANSFORM manuals PREPEND ${PROJECT_BINARY_DIR}/manuals/)
add_custom_command(OUTPUT ${manuals}
  COMMAND upsolve_write_manuals ${PROJECT_BINARY_DIR}/manuals
  DEPENDS upsolve_write_manuals
  VERBATIM)
add_custom_target(upsolve_manuals ALL DEPENDS ${manuals})
