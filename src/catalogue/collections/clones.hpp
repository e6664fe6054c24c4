// The collections that upsolve keeps with git. Work on one may be cut short at any point, and the
// next takes it up. Nothing that the user has put in a clone is overwritten.
#pragma once

#include <stop_token>

#include "catalogue/collections/collections.hpp"
#include "catalogue/collections/git.hpp"
#include "sandbox/lock.hpp"

namespace upsolve::catalogue {

// Waits for other runs to be done with the clones, and clears what killed ones have left. To be
// held while any of the rest is called. Throws Cancelled.
sandbox::Lock take_clones(const std::stop_token& cancel);

// These throw InputError, UsageError, WriteError and Cancelled. A clone that fails leaves nothing.
void clone(const Collection& collection, const OnProgress& on_progress,
           const std::stop_token& cancel);
// Also where upstream has rewritten its history, or renamed its branch.
void pull(const Collection& collection, const OnProgress& on_progress,
          const std::stop_token& cancel);
void remove_clone(const Collection& collection);

// Whether it is a clone of its URL, and whether it has files or commits that were never there.
bool is_cloned(const Collection& collection);
bool has_own_work(const Collection& collection);

}  // namespace upsolve::catalogue
