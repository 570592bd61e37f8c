#include "rules/catalogue.h"
#include "rules/rule.h"

namespace sponno::movement {
namespace {

class Once : public Rule {
    [[nodiscard]] std::optional<Breach> check_start(const Mover& mover) const override {
        const Element& element = mover.element();
        if (mover.manner == Manner::outcome || (!element.moved && !element.advanced)) return std::nullopt;
        return breach_at(rule::move_once, "broken", mover.id, element.pose);
    }
};

}  // namespace

Listed once() {
    static const Once restriction;
    return {rule::move_once, &restriction};
}

}  // namespace sponno::movement
