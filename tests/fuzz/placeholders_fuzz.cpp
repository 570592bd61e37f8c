#include "fuzz.h"
#include "report/checked_scene.h"
#include "report/placeholders.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace sponno;
    using namespace sponno::fuzzing;
    static const CheckedScene checked = check_scene(R"(
groups: {line: {side: own, type: Wb(F), at: [0, 0], ranks: [[A, B.1]]}}
elements: {X: {side: enemy, type: Bd, at: [20, 150]}}
moves: [{element: X, path: [forward: 900], expect: illegal}, {group: line, spontaneous: true}]
)");
    if (!checked.scene) std::abort();
    const std::string caption = decode(as_text(data, size)).text;
    std::size_t end = 0;
    for (const Placeholder& each : find_placeholders(caption)) {
        require(each.offset >= end && each.offset + each.size <= caption.size(),
                "placeholders are in the text, in order");
        end = each.offset + each.size;
        require(is_printable(quote(*checked.scene, checked.outcome, each.name, size % 4).problem),
                "a problem is clean UTF-8");
    }
    const std::string filled = fill_caption(*checked.scene, checked.outcome, caption, size % 4);
    require(is_printable(filled) && (end > 0 || filled == caption), "only placeholders change");
    return 0;
}
