#include "editor/placing.h"

#include <algorithm>

#include "editor/landing.h"
#include "editor/placement_text.h"

namespace sponno::editor {
namespace {

/// Bases on their way, as one.
class Shift {
public:
    Shift(Draft& draft, const Company& company)
        : draft_(draft),
          scene_(draft.scene()),
          held_(draft.element(company.name)),
          members_(members_of(draft, company, Position(scene_))),
          train_(train_of(draft.yaml(), scene_, members_)) {}

    [[nodiscard]] const Element& held() const { return scene_.elements[held_]; }
    [[nodiscard]] ElementId head() const { return train_.heads.front(); }
    [[nodiscard]] const Element& led() const { return scene_.elements[head()]; }
    [[nodiscard]] const std::vector<bool>& moving() const { return train_.moving; }

    /// Rewrites the head's placement, and gives coordinates to any other that nothing carries.
    void write(const Landing& landing) {
        if (corner_error(led().size, led().pose, landing.pose) >= 0.001) set_out();
        write_placement(draft_.yaml(), scene_, head(), landing.placement);
        for (const ElementId id : std::span(train_.heads).subspan(1)) {
            const Pose pose = carried(scene_.elements[id].pose, led().pose, landing.pose);
            write_placement(draft_.yaml(), scene_, id, exactly_at(pose));
        }
    }

    void slide(Point by) {
        set_out();
        for (const ElementId id : train_.heads) {
            const Pose& from = scene_.elements[id].pose;
            slide_placement(draft_.yaml(), path_of(scene_, id), scene_.units(), from, by);
        }
    }

private:
    void set_out() {
        for (const ElementId id : train_.left_behind) pin(draft_.yaml(), scene_, id);
        std::vector<std::string> others;
        const Group* group = group_of(scene_, held_);
        for (ElementId id = 0; id < scene_.elements.size(); ++id) {
            const bool meant = std::binary_search(members_.begin(), members_.end(), id) ||
                               (group != nullptr && group_of(scene_, id) == group);
            if (train_.moving[id] && !meant) others.push_back(scene_.elements[id].name);
        }
        if (group != nullptr) draft_.note("Its whole group goes along. Split group lets you place it by itself.");
        if (others.empty()) return;
        constexpr std::size_t most_named = 6;
        std::string names;
        for (std::size_t i = 0; i < std::min(others.size(), most_named); ++i) names += (i > 0 ? ", " : "") + others[i];
        draft_.note("Friends that were set against it go along: " + names +
                    (others.size() > most_named ? " and more" : "") + ". Drag one away to part them.");
    }

    Draft& draft_;
    const Scene& scene_;
    ElementId held_;
    std::vector<ElementId> members_;
    Train train_;
};

}  // namespace

void place_base(Draft& draft, const Company& company, const Grip& grip) {
    Shift shift(draft, company);
    const Element& led = shift.led();
    const Landing landing = land(draft.scene(), shift.head(), shift.moving(),
                                 {carried(led.pose, shift.held().pose, grip.pose), grip.reach});
    if (corner_error(led.size, led.pose, landing.pose) >= 0.001) shift.write(landing);
}

void turn_base(Draft& draft, const Company& company, double degrees) {
    const Element& held = draft.scene().elements[draft.element(company.name)];
    if (turn_between(0, degrees) != 0)
        place_base(draft, company, {held.pose.pivoted(held.footprint().centre(), degrees)});
}

void nudge_base(Draft& draft, const Company& company, Point by) {
    Shift shift(draft, company);
    shift.slide(turned(by, shift.held().pose.facing));
}

void measure_base(Draft& draft, const Company& company, const std::string& neighbour, Measurement::Part part,
                  const std::string& typed) {
    const ElementId from = draft.element(neighbour);
    // If the neighbour is placed by this base, each cannot be placed by the other.
    const std::vector<bool> depends = placed_through(draft.yaml(), draft.scene(), draft.element(company.name));
    if (depends[from]) pin(draft.yaml(), draft.scene(), leader_of(draft.scene(), from));

    Shift shift(draft, company);
    if (shift.moving()[from]) throw Refusal(neighbour + " goes along with it. Measure from another base.");
    const Scene& scene = draft.scene();
    const YamlNode* declaration = draft.yaml().find(path_of(scene, draft.element(company.name)));
    Measurement wanted = measure(shift.held(), scene.elements, from, written_relation(declaration, scene));
    wanted.set(part, typed, scene.units());
    const Placement placement = carrying(wanted, shift.held(), shift.led(), scene.elements);
    shift.write({placement, resolve(placement, shift.led(), scene.elements)});
}

}  // namespace sponno::editor
