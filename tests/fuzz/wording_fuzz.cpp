#include "figure/panels.h"
#include "fuzz.h"
#include "render/render.h"
#include "report/checked_scene.h"
#include "report/explain.h"

namespace {

constexpr std::string_view scene = R"(rules: club.yaml
elements:
  A: {side: own, type: Wb(F), at: [0, 0]}
  B: {side: own, type: Kn(F), at: [90, 0]}
  X: {side: enemy, type: Bd(O), at: [10, 60]}
moves:
  - {element: A, to: {contact: X}}
  - {element: B, path: [forward: 200], expect: illegal}
)";

}  // namespace

/// The input is an edition, in whose language, colours and words one scene is explained and drawn.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace sponno;
    using namespace sponno::fuzzing;
    const std::string edition(as_text(data, size));
    const CheckedScene checked =
        check_scene(scene, {.read_file = [&](const std::string&) { return FileContents{edition}; }});
    require_printable(all_diagnostics(checked));
    if (!checked.scene) return 0;
    require(is_printable(explain(*checked.scene, checked.outcome)), "the explanation is clean UTF-8");
    try {
        const Panels panels(*checked.scene, checked.outcome);
        const std::string svg = render_svg(panels.draw(size % panels.all().size()));
        require(is_printable(svg) && svg.find("<script") == std::string::npos, "words stay text in the SVG");
    } catch (const DrawingError& refusal) {
        require(is_printable(refusal.what()), "a refusal is clean UTF-8");
    }
    return 0;
}
