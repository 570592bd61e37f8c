#pragma once

#include <optional>
#include <span>
#include <string>

#include "editor/yaml_patch.h"
#include "model/scene.h"

namespace sponno::editor {

/// Where a base stands, as a player would measure it from a neighbour.
struct Measurement {
    enum class Part { gap, offset, angle };

    Placement relation;  ///< The way in which it would be lined up if all three were 0.
    double gap = 0;      ///< mm away from the neighbour.
    double offset = 0;   ///< mm along the neighbour's edge: to the base's own right, or else forward.
    double angle = 0;    ///< Degrees clockwise, about the middle of its front.

    /// The direction of the gap in the base's own frame when it is lined up, and that of the offset.
    [[nodiscard]] Point away() const;
    [[nodiscard]] Point along() const { return away().x == 0 ? Point{1, 0} : Point{0, 1}; }
    [[nodiscard]] Placement placement() const;

    /// Takes a length in any unit that a scene may use, or an angle. Throws `Refusal` if it is neither.
    void set(Part part, const std::string& typed, Units units);
};

/// The kind, anchor and edge of a placement that the text gives by another base.
std::optional<Placement> written_relation(const YamlNode* placement, const Scene& scene);

/// `base` is in the pose to be measured. If `written` is by this neighbour, the relation stays that one, so that the
/// meaning of the numbers does not change while they are being typed.
Measurement measure(const Element& base, std::span<const Element> elements, ElementId neighbour,
                    const std::optional<Placement>& written);

/// The placement of `leader` that carries `base` to where it is measured to be.
Placement carrying(const Measurement& wanted, const Element& base, const Element& leader,
                   std::span<const Element> elements);

}  // namespace sponno::editor

namespace sponno {
template <>
inline constexpr auto keywords<editor::Measurement::Part> = word_list("gap", "offset", "angle");
}
