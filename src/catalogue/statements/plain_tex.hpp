// LaTeX as a terminal can show it. What is not known is left as it was written.
#pragma once

#include <string>
#include <string_view>

namespace upsolve::catalogue {

// These go with their first argument.
inline constexpr std::string_view kDroppedCommands =
    "begin end color vphantom label vspace hspace href cline";

// "1 ≤ N ≤ 10^5" for "$1 \le \mathbf{N} \le 10^{5}$".
std::string plain_tex(std::string_view tex);

// What is in the braces that `rest` starts with, if it does.
std::string_view take_argument(std::string_view& rest);
// These two start after a backslash. The name is empty for a sign, as in \% and \"a.
std::string_view take_command_name(std::string_view& rest);
std::string take_plain_sign(std::string_view& rest);

}  // namespace upsolve::catalogue
