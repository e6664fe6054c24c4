#include "web/launcher.hpp"

#include "sandbox/folders.hpp"
#include "sandbox/tools.hpp"
#include "text/message.hpp"

namespace upsolve::web {
namespace {

constexpr const char* kLauncherName = "upsolve.html";

// A browser from a snap has a /tmp of its own, and sees only what is not hidden in the home folder.
sandbox::Path launcher_home() {
  const sandbox::Path snaps = sandbox::with_home("~/snap");
  return sandbox::is_folder(snaps) ? snaps.parent_path() : sandbox::Path();
}

}  // namespace

// Only its owner can enter a temporary folder.
Launcher::Launcher(const std::string& url) : folder_(launcher_home()) {
  sandbox::write_file(
      folder_.path() / kLauncherName,
      text::format("<!doctype html><meta http-equiv=\"refresh\" content=\"0; url={0}\">"
                   "<title>upsolve</title><a href=\"{0}\">upsolve</a>\n",
                   url));
}

bool Launcher::open() const { return sandbox::open_in_browser(folder_.path() / kLauncherName); }

}  // namespace upsolve::web
