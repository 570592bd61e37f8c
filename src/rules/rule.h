#pragma once

#include <optional>
#include <span>
#include <vector>

#include "rules/situation.h"
#include "rules/zone.h"

namespace sponno {

/// What the rules make of the table for one mover.
struct Markings {
    std::vector<Zone> zones;
    std::vector<Track> tracks;
};

/// A restriction on movement. It describes ground and positions, and `Ground` enforces that alike for the checker, the
/// search, the advance and recoils. It holds no state: its figures come from the situation's rulebook.
class Rule {
public:
    virtual ~Rule() = default;

    /// Adds the ground that it restricts, wherever that reaches into the situation's area.
    virtual void mark(const Situation& /*situation*/, Markings& /*markings*/) const {}

    /// Whether a path is such that none of this rule's zones binds it. A search finds such a path only if it is one
    /// step.
    [[nodiscard]] virtual bool excuses(const Situation& /*situation*/, const Path& /*path*/) const { return false; }

    [[nodiscard]] virtual std::optional<Leeway> leeway(const Situation& /*situation*/, const Pose& /*end*/) const {
        return std::nullopt;
    }

    /// Whether the element may set off at all.
    [[nodiscard]] virtual std::optional<Breach> check_start(const Mover& /*mover*/) const { return std::nullopt; }

    /// Whether it may stand at `end`, however it got there and whatever its group does.
    [[nodiscard]] virtual std::optional<Breach> check_rest(const Situation& /*situation*/, const Pose& /*end*/) const {
        return std::nullopt;
    }

    /// Whether a body of one element or more may end so, taken as a whole.
    [[nodiscard]] virtual std::optional<Breach> check_end(const Position& /*position*/, const Rulebook& /*rules*/,
                                                          std::span<const Member> /*body*/) const {
        return std::nullopt;
    }

    /// The ground that it lets one element deny to its enemies, for a figure that asks.
    [[nodiscard]] virtual std::optional<Patch> held_by(const Position& /*position*/, const Rulebook& /*rules*/,
                                                       ElementId /*id*/) const {
        return std::nullopt;
    }
};

}  // namespace sponno
