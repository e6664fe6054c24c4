#pragma once

#include <cstdint>
#include <string_view>

namespace upsolve::algo {

// 64-bit FNV-1a, which unlike std::hash is the same on every machine. `so_far` continues a hash.
constexpr std::uint64_t hash_of(std::string_view text, std::uint64_t so_far = 0xCBF29CE484222325) {
  for (const char byte : text) so_far = (so_far ^ static_cast<std::uint8_t>(byte)) * 0x100000001B3;
  return so_far;
}

}  // namespace upsolve::algo
