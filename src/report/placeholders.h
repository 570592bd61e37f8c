#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/outcome.h"
#include "model/scene.h"

namespace sponno {

/// The solver's value for a placeholder, or why there is none.
struct Quotation {
    std::string text;
    std::string problem;  ///< Empty if all is well; it suggests a name where one is near.
};

/// Looks up "A.target", "A.distance" and the like. An element that moves more than once is quoted from the latest of
/// its moves among the first `count` of `outcome.moves`, or else from its next one.
Quotation quote(const Scene& scene, const Outcome& outcome, std::string_view name, std::size_t count);

/// A `{{name}}` in some text.
struct Placeholder {
    std::size_t offset = 0;  ///< In bytes, of the opening braces.
    std::size_t size = 0;    ///< With the braces.
    std::string name;        ///< Without braces or surrounding space.
};

std::vector<Placeholder> find_placeholders(std::string_view text);

/// A caption with each placeholder filled in. One that has a problem is left as it was written.
std::string fill_caption(const Scene& scene, const Outcome& outcome, std::string_view caption, std::size_t count);

struct CaptionProblem {
    TextPlace place;
    std::string message;
};

/// The placeholders in a scene's captions that cannot be filled. Each is an error in the scene.
std::vector<CaptionProblem> caption_problems(const Scene& scene, const Outcome& outcome);

}  // namespace sponno
