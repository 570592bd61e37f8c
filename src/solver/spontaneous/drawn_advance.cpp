#include "solver/spontaneous/drawn_advance.h"

#include "model/tolerance.h"
#include "rules/contact.h"
#include "solver/single_move.h"
#include "solver/spontaneous/wrong_advance.h"
#include "solver/written_path.h"

namespace sponno {
namespace {

/// The advance on a target that ends nearest to where the drawing does, if one ends near enough.
std::optional<Advance> matching_advance(const Mover& mover, const Ground& ground, const Move& move, ElementId target,
                                        const Charge& charge, const Pose& end, const std::optional<Judged>& written) {
    const auto error = [&](const Pose& pose) { return corner_error(ground.size(), pose, end); };
    const auto matches = [&](const Pose& pose) { return error(pose) <= drawing_tolerance + rounding; };
    if (auto held = held_in_place(mover)) return matches(mover.element().pose) ? held : std::nullopt;
    if (written && written->judgement.legal()) {
        const auto contact = front_contact(mover.position, mover.id, end).lined_up;
        if (contact && contact->first == target) return Advance{written->path};
    }
    if (charge.path && matches(charge.path->end())) return Advance{*charge.path};
    for (const Edge edge : charge_edges) {
        if (!matches(contact_pose(mover.position[target].footprint(), edge))) continue;
        if (auto path = find_charge(ground, target, {&edge, 1}).path) return Advance{*path};
    }
    if (charge.path) return std::nullopt;

    std::optional<Advance> nearest;
    for (Advance& advance : permitted_advances(ground, target, choices_of(move).deviate)) {
        if (matches(advance.path.end()) &&
            (!nearest || error(advance.path.end()) < error(nearest->path.end()) - tolerance)) {
            nearest = std::move(advance);
        }
    }
    return nearest;
}

/// The first step that is not plain by its motion, whatever it is called, and that moves by more than a hand's error.
const Step* first_shift(const Path& path, Size size) {
    for (const Step& step : path.steps) {
        if (step.kind == StepKind::turn || named_step(step.motion, size).is_plain()) continue;
        const Motion& motion = step.motion;
        const bool backwards = motion.from.to_own(motion.to.at).y < -drawing_tolerance;
        const Pose wheeled = wheel_step({motion.from, size}, motion.by).motion.to;
        const bool is_a_wheel = corner_error(size, wheeled, motion.to) <= drawing_tolerance;
        if (!is_a_wheel && (backwards || stray(size, motion.from, motion.to) > drawing_tolerance)) return &step;
    }
    return nullptr;
}

/// A written path to a permitted end may still get there by shifts that nothing called for.
void check_shifts(Judged& written, const Advance& advance, const Mover& mover) {
    const Size size = mover.element().size;
    const auto is_plain = [](const Step& step) { return step.is_plain(); };
    const Step* shift = first_shift(written.path, size);
    if (shift == nullptr || !std::all_of(advance.path.steps.begin(), advance.path.steps.end(), is_plain) ||
        front_contact(mover.position, mover.id, written.path.end()).lined_up) {
        return;
    }
    written.judgement.add(mover.rules, Breach{.rule = rule::spontaneous_contact,
                                              .how = "needless-shift",
                                              .element = mover.id,
                                              .pose = shift->motion.from,
                                              .where = shift->motion.from.at});
}

}  // namespace

DrawnAdvance judge_drawn_advance(const Mover& mover, const Ground& ground, const Move& move, const TargetChoice& choice,
                                 const Charge& charge) {
    std::optional<Judged> written;
    if (move.path) written = judge_drawn(mover, move);
    const Pose end = written ? written->path.end() : pose_for(mover.position, mover.id, mover.element().pose, *move.to);
    const ElementId chosen = *choice.target;

    for (const ElementId target : choices_of(move).target ? std::vector{chosen} : choice.closest) {
        const Charge way = target == chosen ? charge : compulsory_charge(ground, target);
        auto advance = matching_advance(mover, ground, move, target, way, end, written);
        if (!advance) continue;
        if (written) check_shifts(*written, *advance, mover);
        Judged judged = written ? *written : Judged{advance->path, check_path(ground, advance->path)};
        if (way.searched && judged.judgement.legal() && !front_contact(mover.position, mover.id, end).lined_up) {
            judged.proof = Proof::search;
            judged.unfinished = !way.finished;
        }
        return {std::move(judged), target, std::move(advance)};
    }

    const WrongAdvance wrong = diagnose_advance(ground, move, choice, charge, end);
    Judged judged = written ? *written : wrong.attempt ? judge_path(mover, *wrong.attempt) : find_way(mover, end);
    if (judged.judgement.legal()) {
        // Whether the clause is broken may hang on whether the target could be reached.
        judged.unfinished = !charge.finished;
        judged.proof = charge.searched ? Proof::search : Proof::exact;
    }
    if (!judged.unfinished && (judged.judgement.legal() || !wrong.goes_too_far)) {
        judged.judgement.add(mover.rules, wrong.breach);
    }
    return {std::move(judged), chosen};
}

}  // namespace sponno
