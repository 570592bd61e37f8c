#include "solver/table.h"

namespace sponno {

void Table::replace(ElementId id, const Element& element) {
    changes_.emplace_back(id, position_[id]);
    position_.replace(id, element);
}

void Table::play(const Move& entry, const MoveOutcome& move) {
    replace(move.element, after_move(position_[move.element], entry, move));
    for (const Effect& effect : move.effects) replace(effect.element, after_effect(position_[effect.element], effect));
}

void Table::begin_bound() {
    for (ElementId id = 0; id < position_.elements().size(); ++id) {
        if (!position_[id].moved && !position_[id].advanced) continue;
        Element fresh = position_[id];
        fresh.moved = fresh.advanced = false;
        replace(id, fresh);
    }
}

void Table::take_back_to(std::size_t moment) {
    for (; changes_.size() > moment; changes_.pop_back())
        position_.replace(changes_.back().first, changes_.back().second);
}

}  // namespace sponno
