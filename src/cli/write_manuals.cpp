// A step of the build: `upsolve_write_manuals FOLDER`.
#include <filesystem>
#include <fstream>
#include <iostream>

#include "cli/manuals.hpp"

namespace {

void save(const std::filesystem::path& path, const std::string& text) {
  std::ofstream file;
  file.exceptions(std::ios::failbit | std::ios::badbit);
  file.open(path);
  file << text;
  file.close();
}

}  // namespace

int main(int count, char** words) try {
  const std::filesystem::path folder = count > 1 ? words[1] : ".";
  std::filesystem::create_directories(folder);
  save(folder / "upsolve.1", upsolve::cli::man_page());
  save(folder / "upsolve.bash", upsolve::cli::bash_completion());
  save(folder / "_upsolve", upsolve::cli::zsh_completion());
  save(folder / "upsolve.fish", upsolve::cli::fish_completion());
  return 0;
} catch (const std::exception& error) {
  std::cerr << "cannot write the manuals: " << error.what() << '\n';
  return 1;
}
