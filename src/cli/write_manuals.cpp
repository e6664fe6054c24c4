// A step of the build: `upsolve_write_manuals FOLDER`.
#include <iostream>

#include "cli/manuals.hpp"
#include "sandbox/files.hpp"

int main(int count, char** words) try {
  using upsolve::sandbox::write_file;
  const std::filesystem::path folder = count > 1 ? words[1] : ".";
  std::filesystem::create_directories(folder);
  write_file(folder / "upsolve.1", upsolve::cli::man_page());
  write_file(folder / "upsolve.bash", upsolve::cli::bash_completion());
  write_file(folder / "_upsolve", upsolve::cli::zsh_completion());
  write_file(folder / "upsolve.fish", upsolve::cli::fish_completion());
  return 0;
} catch (const std::exception& error) {
  std::cerr << "cannot write the manuals: " << error.what() << '\n';
  return 1;
}
