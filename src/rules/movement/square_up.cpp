#include "rules/catalogue.h"
#include "rules/contact.h"
#include "rules/rule.h"

namespace sponno::movement {
namespace {

/// Players put a base in its place, front to front with an enemy or behind a friend, without tracing its last few mm.
class SquareUp : public Rule {
    [[nodiscard]] std::optional<Leeway> leeway(const Situation& situation, const Pose& end) const override {
        if (!situation.is_single()) return std::nullopt;
        const auto contact = front_contact(situation.position, situation.id, end).lined_up;
        if (!(contact && contact->second == Edge::front) && !friend_ahead(situation.position, situation.id, end)) {
            return std::nullopt;
        }
        const auto setting = [&](std::string_view name) { return situation.rules.setting(rule::move_square_up, name); };
        return Leeway{rule::move_square_up, setting("reach"), setting("turn"), setting("brush")};
    }
};

}  // namespace

Listed square_up() {
    static const SquareUp restriction;
    return {rule::move_square_up, &restriction};
}

}  // namespace sponno::movement
