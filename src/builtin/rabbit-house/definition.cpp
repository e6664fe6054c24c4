#include "builtin/kit/adapter.hpp"
#include "builtin/rabbit-house/rabbit_house.hpp"

namespace upsolve::rabbit_house {

const builtin::AnyDefinition& definition() { return builtin::kAdapter<RabbitHouse>; }

}  // namespace upsolve::rabbit_house
