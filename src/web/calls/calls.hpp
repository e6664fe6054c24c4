// What each call does: arguments to a request, and its result to JSON. page/calls.ts has their
// types.
#pragma once

#include "web/call.hpp"

namespace upsolve::web {

// In problems.cpp.
Json find_problems(Call& call);
Json tell_news(Call& call);
Json add_collection(Call& call);
Json paste_problem(Call& call);
Json read_pasted(Call& call);
Json delete_problem(Call& call);

// In statements.cpp.
Json read_problem(Call& call);
Json outline_problem(Call& call);
Json explain_input(Call& call);

// In sources.cpp.
Json open_draft(Call& call);
Json keep_draft(Call& call);
Json shelve_code(Call& call);
Json list_shelf(Call& call);
Json browse_folder(Call& call);
Json watch_source(Call& call);

// In setup.cpp.
Json read_setup(Call& call);
Json set_own_program(Call& call);
Json try_format(Call& call);

// In programs.cpp.
Json judge_source(Call& call);
Json run_source(Call& call);

// In records.cpp.
Json list_tests(Call& call);
Json add_own_test(Call& call);
Json remove_own_test(Call& call);
Json recall_attempts(Call& call);
Json recall_source(Call& call);

}  // namespace upsolve::web
