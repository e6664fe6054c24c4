// Finds a collection's problem by its name, number, title or URL.
#pragma once

#include <optional>
#include <string>

#include "catalogue/collections/index.hpp"

namespace upsolve::catalogue {

// "boj/1753" for a page of that problem; other names as they are.
std::string without_site(const std::string& name);

// "boj/1753" for a link to that problem; otherwise empty.
std::string baekjoon_name(const std::string& link);

// If nothing fits, it looks again in an index of that freshness. Throws UsageError if several fit
// equally well, and InputError.
std::optional<Indexed> look_up(const std::string& name, Freshness freshness = Freshness::anew);

// Every archive's entry for the problem of that full name. Throws InputError.
std::vector<Indexed> archived_as(const std::string& name);
// For a name that fits nothing: how to add a collection, how to search or update those that there
// are, or how to do without.
Message advice_on_collections(const std::string& name = "");

// A folder of samples from a Baekjoon page, and that problem's entry in a collection, are one
// problem: the entry, with the folder's limits and any tests that only the folder has. `own` stays
// as it is if there is no such entry, or if it says itself how to check outputs. Archives then add
// their statement, tags, level and accepted programs. Throws InputError.
Package joined(Package own);

}  // namespace upsolve::catalogue
