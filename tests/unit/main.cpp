#include <gtest/gtest.h>

#include <cstdlib>

int main(int count, char** words) {
  // The same cases on every run, unless the variable is set already.
  setenv("RC_PARAMS", "seed=2021 max_success=150", 0);
  testing::InitGoogleTest(&count, words);
  return RUN_ALL_TESTS();
}
