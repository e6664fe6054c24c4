// The rows of the table of commands, and the parameters that several of them have.
#pragma once

#include "cli/commands.hpp"

namespace upsolve::cli {

// In parameters.cpp.
Parameter problem_name(bool required = true);
Parameter problem_or_folder(bool required = true);
Parameter with_rest(Parameter parameter);
Parameter input_parameter(bool required = false);
Parameter file_parameter(std::string_view name, std::string_view value, const text::Phrase& about,
                         bool required = false);
Parameter statement_parameter();

// In programs.cpp.
Command run_command();
Command judge_command();
Command stress_command();
Command doctor_command();

// In practice.cpp.
Command ui_command();
Command listen_command();
Command test_command();
Command history_command();
Command problem_command();

// In problems.cpp.
Command list_command();
Command show_command();
Command explain_command();
Command solve_command();
Command validate_command();
Command check_command();
Command gen_command();
Command infer_command();
Command collection_command();
Command verify_command();

}  // namespace upsolve::cli
