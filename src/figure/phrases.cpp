#include "figure/phrases.h"

#include "drawing/wrap.h"

namespace sponno {
namespace {

/// Drawn, since Liberation Sans has no tick or cross. The solver's are discs, and the umpire's is a flag in a square.
void draw_verdict_sign(Drawing& drawing, VerdictSign sign, Colour colour, Point centre, double radius) {
    const auto placed = [&](std::vector<Point> points) {
        for (Point& point : points) point = centre + point * radius;
        return points;
    };
    Shape strokes{.pen = Pen{.colour = style::paper, .width = radius * 0.28, .round = true}};
    const auto stroke = [&](std::vector<Point> points) { strokes.contours.push_back({placed(std::move(points))}); };
    switch (sign) {
        case VerdictSign::legal: stroke({{-0.48, 0.04}, {-0.14, 0.4}, {0.48, -0.36}}); break;
        case VerdictSign::illegal:
            stroke({{-0.38, -0.38}, {0.38, 0.38}});
            stroke({{-0.38, 0.38}, {0.38, -0.38}});
            break;
        case VerdictSign::undecided:
            stroke(
                {{-0.3, -0.3}, {-0.2, -0.5}, {0, -0.57}, {0.22, -0.5}, {0.3, -0.3}, {0.2, -0.1}, {0, 0.04}, {0, 0.16}});
            stroke({{0, 0.55}, {0, 0.58}});
            break;
        case VerdictSign::umpire_legal:
        case VerdictSign::umpire_illegal:
            drawing.outline(placed(rectangle({-0.92, -0.92}, 1.84, 1.84)), {colour, radius * 0.16});
            drawing.fill(placed({{-0.5, 0.65}, {-0.5, -0.65}, {0.62, -0.25}, {-0.3, 0.15}, {-0.3, 0.65}}), colour);
            return;
        case VerdictSign::unjudged: return drawing.line(placed({{-0.6, 0}, {0.6, 0}}), {colour, radius * 0.2});
    }
    drawing.fill(circle(centre, radius), colour);
    drawing.add(std::move(strokes));
}

/// Brings a word or two down if the last line would be a stub, such as "Y.".
std::vector<WrappedLine> wrap_evenly(std::span<const StyledText> styled, double width, double em) {
    std::vector<WrappedLine> lines = wrap(styled, width);
    const bool code = !styled.empty() && styled[0].font.mono;
    if (code || lines.size() < 2 || lines.back().width > 3 * em || width < 20 * em) return lines;
    std::vector<WrappedLine> narrower = wrap(styled, width - 4 * em);
    return narrower.size() == lines.size() ? narrower : lines;
}

}  // namespace

std::vector<Drawing> set_lines(const Phrases& paragraph, double width, double leading) {
    std::vector<StyledText> styled;
    double em = 0;
    for (const Phrase& phrase : paragraph) {
        styled.push_back({phrase.text, phrase.font});
        em = std::max(em, phrase.font.em());
    }
    // This leaves about as much room above the capitals as below the descenders.
    const double baseline = em * (leading / 2 + 0.3);

    std::vector<Drawing> lines;
    for (WrappedLine& wrapped : wrap_evenly(styled, width, em)) {
        Drawing& line = lines.emplace_back(Drawing{wrapped.width, em * leading});
        for (WrappedLine::Piece& piece : wrapped.pieces) {
            const Phrase& phrase = paragraph[piece.source];
            line.add(Text{std::move(piece.text), phrase.font, {piece.x, baseline}, phrase.colour});
            if (!phrase.link.empty())
                line.regions.push_back({Region::Kind::link, phrase.link, {piece.x, 0}, piece.width, line.height});
            const double middle = baseline - 0.27 * em;
            if (phrase.struck) line.line({{piece.x, middle}, {piece.x + piece.width, middle}}, {phrase.colour, 0.2});
        }
    }
    return lines;
}

Drawing set_paragraph(const Phrases& paragraph, double width, double leading) {
    Drawing block;
    for (Drawing& line : set_lines(paragraph, width, leading)) block.stack(std::move(line));
    return block;
}

Colour verdict_colour(const Palette& palette, VerdictSign sign) {
    const style::Inks inks(palette);
    switch (sign) {
        case VerdictSign::legal: return inks.good;
        case VerdictSign::illegal: return inks.bad;
        case VerdictSign::undecided: return inks.doubt;
        case VerdictSign::umpire_legal:
        case VerdictSign::umpire_illegal: return inks.umpire;
        case VerdictSign::unjudged: break;
    }
    return style::muted;
}

Drawing set_verdict(VerdictSign sign, const Phrases& paragraph, double width) {
    const double em = paragraph.front().font.em();
    const double radius = 0.58 * em;
    const double indent = 2 * radius + 0.35 * em;
    Drawing block;
    draw_verdict_sign(block, sign, paragraph.front().colour, {radius, 0.6 * em}, radius);
    block.stack(set_paragraph(paragraph, width - indent), 0, indent);
    return block;
}

}  // namespace sponno
