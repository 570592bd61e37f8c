#include "figure/panels.h"
#include "fuzz.h"
#include "render/render.h"
#include "report/checked_scene.h"
#include "report/explain.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace sponno;
    using namespace sponno::fuzzing;
    const CheckedScene checked = check_scene(as_text(data, size));
    require_printable(all_diagnostics(checked));
    if (!checked.scene) return 0;
    for (const MoveOutcome& move : checked.outcome.moves) {
        require(std::isfinite(move.distance) && std::isfinite(length(move.path.end().at)), "each move is finite");
    }
    require(is_printable(explain(*checked.scene, checked.outcome)), "the explanation is clean UTF-8");
    try {
        const Panels panels(*checked.scene, checked.outcome);
        // One panel a run, since rendering is most of the time.
        const Drawing drawing = panels.draw(size % panels.all().size());
        require(drawing.width > 0 && std::isfinite(drawing.width + drawing.height), "a drawing has a size");
        require(is_printable(render_svg(drawing)), "the SVG is clean UTF-8");
    } catch (const DrawingError& refusal) {
        require(is_printable(refusal.what()), "a refusal is clean UTF-8");
    }
    return 0;
}
