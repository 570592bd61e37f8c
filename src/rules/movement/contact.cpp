#include "rules/contact.h"
#include "model/tolerance.h"
#include "rules/catalogue.h"
#include "rules/rule.h"

namespace sponno::movement {
namespace {

/// A move that ends against the enemy ends lined up. In a group, one element lined up is enough.
class Contact : public Rule {
    [[nodiscard]] std::optional<Breach> check_end(const Position& position, const Rulebook& /*rules*/,
                                                  std::span<const Member> body) const override {
        std::optional<Breach> breach;
        for (const auto& [id, end] : body) {
            const FrontContact contact = front_contact(position, id, end);
            if (contact.lined_up) return std::nullopt;
            // The rule is about making contact. An element that stays where it was makes none.
            if (breach || corner_error(position[id].size, position[id].pose, end) <= rounding) continue;
            if (!contact.any()) continue;
            breach = breach_at(rule::move_contact, "broken", id, end);
            breach->where = contact.where;
            breach->other = Thing{Thing::Kind::element, contact.enemies.front()};
        }
        return breach;
    }
};

}  // namespace

Listed contact() {
    static const Contact restriction;
    return {rule::move_contact, &restriction};
}

}  // namespace sponno::movement
