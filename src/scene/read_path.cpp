#include <fmt/format.h>

#include "scene/keys.h"
#include "scene/scene_reader.h"

namespace sponno {
namespace {

/// The one of `left` and `right` that a step gives, as -1 or 1, and its value.
std::pair<double, const YamlNode*> read_hand(const Fields& fields, std::string_view example, Problems& problems) {
    const YamlNode* left = fields["left"];
    if ((left == nullptr) == (fields["right"] == nullptr) && fields.sound()) {
        problems.error(fields.node().span, R"(this step needs either "left" or "right")",
                       fmt::format("write it like {}", example));
    }
    return left != nullptr ? std::pair(-1.0, left) : std::pair(1.0, fields["right"]);
}

void read_rotation(const YamlNode& value, WrittenStep& step, Problems& problems) {
    const bool wheel = step.kind == StepKind::wheel;
    const Fields fields =
        wheel ? Fields(value, "a wheel", keywords<Hand>, problems) : Fields(value, "a pivot", keys::pivot, problems);
    const auto [sign, node] =
        read_hand(fields, wheel ? "wheel: {left: 30}" : "pivot: {left: 20, about: centre}", problems);
    const double angle = read_quantity(node, "an angle", parse_angle, problems).value_or(0);
    step.angle = sign * angle;
    if (node != nullptr && std::abs(angle) > 180) {
        problems.error(node->span, "a step turns by at most 180 degrees", "write it as two steps");
    } else if (node != nullptr && wheel && angle < 0) {
        problems.error(node->span, "a wheel goes forwards, so its angle cannot be negative",
                       "wheel the other way, or go backwards with a pivot");
    }
    if (wheel) {
        step.about = sign < 0 ? Spot::front_left : Spot::front_right;
    } else {
        const YamlNode* about = fields.required("about", "name a corner, like about: front-right, or centre");
        step.about = read_keyword<Spot>(about, "corner", problems).value_or(Spot::centre);
    }
}

WrittenStep read_step(SceneReader& reader, StepKind kind, const YamlNode& value, std::size_t files) {
    Problems& problems = reader.problems;
    WrittenStep step{.kind = kind};
    switch (kind) {
        case StepKind::forward:
        case StepKind::back:
            step.travel.y = read_length(&value, reader.units, problems).value_or(0) * (kind == StepKind::back ? -1 : 1);
            if (step.travel.y != 0) step.kind = step.travel.y > 0 ? StepKind::forward : StepKind::back;
            break;
        case StepKind::shift: {
            const auto [sign, node] =
                read_hand(Fields(value, "a shift", keywords<Hand>, problems), "shift: {right: 10}", problems);
            step.travel.x = sign * read_length(node, reader.units, problems).value_or(0);
            break;
        }
        case StepKind::incline: step.travel = read_displacement(reader, &value, "an incline").value_or(Point{}); break;
        case StepKind::wheel:
        case StepKind::pivot: read_rotation(value, step, problems); break;
        case StepKind::turn:
            step.angle = 180;
            if (std::abs(read_quantity(&value, "180", parse_angle, problems).value_or(180)) != 180) {
                problems.error(value.span, "a turn is always 180 degrees", "for any other angle, use wheel or pivot");
            }
            break;
        case StepKind::direct: step.placement = read_destination(reader, &value, files).value_or(Placement{}); break;
    }
    return step;
}

}  // namespace

std::vector<WrittenStep> read_path(SceneReader& reader, const YamlNode& path, std::size_t files) {
    std::vector<WrittenStep> steps;
    const YamlNode* last_value = nullptr;
    for (const YamlNode* item : items_of(&path)) {
        if (last_value != nullptr && report_decimal_comma(*last_value, *item, reader.problems)) continue;
        last_value = item->entries.empty() ? nullptr : item->entries.back().value;
        const Fields fields(*item, "a step", keywords<StepKind>, reader.problems);
        const std::size_t before = steps.size();
        for (const std::string_view key : keywords<StepKind>) {
            if (const YamlNode* value = fields[key]) {
                steps.push_back(
                    read_step(reader, from_keyword<StepKind>(key).value_or(StepKind::forward), *value, files));
            }
        }
        if (steps.size() != before + 1 && fields.sound()) {
            reader.problems.error(item->span, "a step is one motion",
                                  "list them in order, like [wheel: {left: 30}, forward: 20]");
        }
    }
    return steps;
}

}  // namespace sponno
