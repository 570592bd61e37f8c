#include "figure/legend.h"

#include "drawing/shaping.h"
#include "drawing/wrap.h"
#include "figure/phrases.h"

namespace sponno {
namespace {

constexpr Font caption_font{8.5};
constexpr Font verdict_font{8.5, true};

}  // namespace

Drawing set_legend(const Scene& scene, const Panel& panel, double width, const PanelOptions& options) {
    Drawing legend;
    if (panel.legend == Legend::none) return legend;
    const bool full = options.words && panel.legend == Legend::full;
    if (full) {
        const bool numbered = scene.figures.size() > 1;
        legend.stack(
            set_paragraph({{numbered ? panel.label + "   " : "", verdict_font}, {panel.caption, caption_font}}, width),
            0.5);
    }
    for (const VerdictLine& line : panel.verdicts) {
        const Colour colour = verdict_colour(scene.edition->colours, line.sign);
        Phrases phrases{{line.text, verdict_font, colour}};
        if (!line.reference.empty()) {
            const std::string reference = scene.words().say("figure.reference", {{"rule", line.reference}});
            const bool one_line = text_width(line.text, verdict_font) + text_width(reference, style::label) + 7 < width;
            phrases.push_back({(one_line ? "  " : "\n") + reference, style::label, style::muted});
        }
        legend.stack(set_verdict(line.sign, phrases, width), 0.8);
    }
    if (full && options.reasons) {
        for (const std::string& grounds : panel.reasons)
            legend.stack(set_paragraph({{grounds, style::label}}, width), 0.7);
    }
    return legend;
}

Drawing set_scale_bar(const Scene& scene, const Edition& edition, double width, double scale) {
    const Ruler ruler = scene.ruler(edition);
    const Wording& words = scene.words();
    const double pace = ruler.pace * scale;
    double paces = 1e5;
    for (const double each : {20000, 10000, 4000, 2000, 1000, 400, 200, 100, 50, 20, 10, 2}) {
        if (paces * pace > std::max(std::min(width * 0.45, 80.0), width * 0.15)) paces = each;
    }
    const double size = paces * pace;
    const int blocks = paces == 50 ? 5 : 10;
    const double em = style::smallest.em();
    const double top = em + 0.2;
    constexpr double thickness = 1.1;

    Drawing bar{width, top + thickness + em + 0.9};
    Shape black{.fill = style::ink};
    for (int i = 0; i < blocks; i += 2)
        black.contours.push_back({rectangle({size * i / blocks, top}, size / blocks, thickness), true});
    bar.add(std::move(black));
    bar.outline(rectangle({0.075, top}, size - 0.15, thickness), {style::ink, 0.15});
    const auto write = [&](const std::string& text, double right, double baseline) {
        const double left = std::max(right - text_width(text, style::smallest), 0.0);
        bar.add(Text{text, style::smallest, {left, baseline}, style::muted});
        return left;
    };
    const double above = top - 0.8;
    const double below = top + thickness + em;
    const auto mark_length = [&](const std::string& text, double baseline) {
        if (write(text, size, baseline) > em) write("0", 0, baseline);
        return std::max(size, text_width(text, style::smallest));
    };
    const double taken = mark_length(words.say("figure.scale.paces", {{"number", words.number(paces)}}), above);
    if (ruler.unit != LengthUnit::paces) mark_length(ruler.length(size / scale), below);
    const double room = width - taken - 4;
    write(shortened(edition.title, style::smallest, room), width, above);
    write(shortened(words.say("figure.scale.figures", {{"scale", std::string(keyword(scene.scale))}}), style::smallest,
                    room),
          width, below);
    return bar;
}

Drawing set_failure_notice(const Scene& scene, double width) {
    constexpr double padding = 1.2;
    Drawing words =
        set_paragraph({{scene.words().say("figure.failed"), style::strong_label, style::paper}}, width - 2 * padding);
    Drawing notice{width, words.height + 2 * padding};
    notice.fill(rectangle({}, notice.width, notice.height), style::alarm);
    notice.place(std::move(words), {padding, padding});
    return notice;
}

}  // namespace sponno
