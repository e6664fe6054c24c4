#include "language/cache.hpp"

#include <gtest/gtest.h>

#include <chrono>
#include <filesystem>

#include "judge/scratch_settings.hpp"
#include "language/cache_trimming.hpp"

namespace upsolve::language {
namespace {

class CacheLimit : public testing::WithScratchSettings {
 protected:
  // The file has holes, and takes no room on the disk.
  static sandbox::Path fill(const sandbox::Path& folder, double share_of_limit) {
    sandbox::write_file(folder / "large", "");
    resize_file(folder / "large", static_cast<std::uint64_t>(share_of_limit * kMostCacheBytes));
    return folder;
  }

  static sandbox::Path add(const Cache& cache, const CacheArea& area, const std::string& key,
                           double share_of_limit, int minutes_ago = 0) {
    const auto make = [&](const sandbox::Path& folder) {
      return exists(fill(folder, share_of_limit));
    };
    sandbox::Path folder = cache.folder(area, key, make).value_or("");
    last_write_time(folder.parent_path(), std::filesystem::file_time_type::clock::now() -
                                              std::chrono::minutes(minutes_ago));
    return folder;
  }
};

TEST_F(CacheLimit, TheOldestOfAnyAreaGoesFirst) {
  const sandbox::Path newer = add(Cache(), {"builds", 9}, "a", 0.4, 1);
  const sandbox::Path older = add(Cache(), {"typed", 9}, "b", 0.4, 2);
  EXPECT_TRUE(exists(older));
  const sandbox::Path newest = add(Cache(), {"bundles", 9}, "c", 0.4);
  EXPECT_FALSE(exists(older));
  EXPECT_TRUE(exists(newer) && exists(newest));
}

TEST_F(CacheLimit, WhatIsInUseStaysHoweverOld) {
  sandbox::Path used;
  {
    const Cache running;
    used = add(running, {"builds", 1}, "a", 0.9, 1000);
    const sandbox::Path tools = fill(running.tools(), 0.3);
    add(Cache(), {"builds", 1}, "b", 0.2);
    EXPECT_TRUE(exists(used) && exists(tools));
  }
  add(Cache(), {"builds", 9}, "c", 0.2);
  EXPECT_FALSE(exists(used));
}

TEST_F(CacheLimit, ACompilersOwnCacheDoesNotPushTheRestOut) {
  const sandbox::Path build = add(Cache(), {"builds", 9}, "a", 0.1, 5);
  sandbox::Path tools;
  {
    const Cache cache;
    tools = fill(cache.tools(), 0.9);
    add(cache, {"builds", 9}, "b", 0.1);
  }
  EXPECT_FALSE(exists(tools));
  EXPECT_TRUE(exists(build));
}

TEST_F(CacheLimit, ANewVersionReplacesThoseThatAreNotInUse) {
  constexpr CacheArea kVersioned{"bundles", 9, true};
  const sandbox::Path other = add(Cache(), kVersioned, "b.zip\n1", 0);
  const sandbox::Path first = add(Cache(), kVersioned, "a.zip\n1", 0);
  const Cache running;
  const sandbox::Path second = add(running, kVersioned, "a.zip\n2", 0);
  add(Cache(), kVersioned, "a.zip\n3", 0);
  EXPECT_FALSE(exists(first));
  EXPECT_TRUE(exists(second) && exists(other));
}

}  // namespace
}  // namespace upsolve::language
