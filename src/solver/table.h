#pragma once

#include <utility>
#include <vector>

#include "model/outcome.h"
#include "model/position.h"

namespace sponno {

/// A position on which moves are played, and can be taken back.
class Table {
public:
    explicit Table(const Scene& scene) : position_(scene) {}

    [[nodiscard]] const Position& position() const { return position_; }
    void use(const Edition& edition) { position_.sort_baggage(edition); }

    /// Leaves the element, and whatever it affects, where the move does.
    void play(const Move& entry, const MoveOutcome& move);
    void begin_bound();

    /// A moment to come back to.
    [[nodiscard]] std::size_t now() const { return changes_.size(); }
    void take_back_to(std::size_t moment);
    /// Nothing so far will be taken back.
    void settle() { changes_.clear(); }

private:
    void replace(ElementId id, const Element& element);

    Position position_;
    std::vector<std::pair<ElementId, Element>> changes_;  ///< Each element that was changed, as it was before.
};

/// Whether the base is left where the move puts it.
inline bool stands(const MoveOutcome& move) {
    return move.verdict == Verdict::legal || move.verdict == Verdict::unjudged;
}

}  // namespace sponno
