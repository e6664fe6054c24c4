// Opens a page in the browser without putting its address on a command line, where every user of
// the machine could read it. The browser is given a private file that leads there.
#pragma once

#include <string>

#include "sandbox/files.hpp"

namespace upsolve::web {

class Launcher {
 public:
  // Throws WriteError. The file lasts as long as this does.
  explicit Launcher(const std::string& url);

  // False if there is no browser.
  [[nodiscard]] bool open() const;

 private:
  sandbox::TemporaryFolder folder_;
};

}  // namespace upsolve::web
