// A fixture that keeps a judging away from the user's cache and settings.
#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <string>

#include "sandbox/files.hpp"

namespace upsolve::testing {

class WithScratchSettings : public ::testing::Test {
 protected:
  WithScratchSettings() {
    setenv("XDG_CACHE_HOME", (scratch.path() / "cache").c_str(), 1);
    setenv("XDG_CONFIG_HOME", (scratch.path() / "config").c_str(), 1);
  }

  // Returns its path.
  std::string save(const std::string& name, std::string_view content) const {
    const sandbox::Path file = scratch.path() / name;
    create_directories(file.parent_path());
    sandbox::write_file(file, content);
    return file;
  }

  sandbox::TemporaryFolder scratch;
};

}  // namespace upsolve::testing
