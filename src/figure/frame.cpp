#include "figure/frame.h"

#include "figure/clip.h"
#include "figure/labels.h"

namespace sponno {
namespace {

constexpr double frame_margin = 4;
/// Enough of the neighbours to see what they are.
constexpr double crop_margin = 8;

Bounds widened(Bounds frame, double width) {
    const double extra = std::max(width - frame.width(), 0.0) / 2;
    frame.low.x -= extra;
    frame.high.x += extra;
    return frame;
}

/// Turns a sketch the right way up for paper.
Drawing on_paper(Sketch sketch, std::vector<PlacedLabel> labels, const TableView& view, bool cropped) {
    Drawing drawing{view.width, view.height};
    for (Drawing* layer :
         {&sketch.ground, &sketch.under, &sketch.bases, &sketch.marks, &sketch.over, &sketch.lettering}) {
        for (Drawing::Item& item : layer->items) {
            if (Text* text = std::get_if<Text>(&item)) {
                text->at = view.to_drawing(text->at);
            } else {
                for (Contour& contour : std::get<Shape>(item).contours) {
                    for (Point& point : contour.points) point = view.to_drawing(point);
                }
            }
            drawing.add(std::move(item));
        }
    }
    if (cropped || sketch.overflows) clip_to_edges(drawing);
    for (PlacedLabel& label : labels) drawing.place(std::move(label.drawing), view.to_drawing(label.top_left));
    return drawing;
}

/// Leaves out the labels of what is not in the picture.
void keep_labels_within(Sketch& sketch, const Bounds& seen) {
    const auto unseen = [&](Point point) { return !seen.meets({point, point}); };
    for (Label& label : sketch.labels) {
        std::erase_if(label.anchors, unseen);
        std::erase_if(label.inside, unseen);
    }
    std::erase_if(sketch.labels, [](const Label& label) {
        return label.fit != Label::Fit::corner && label.anchors.empty() && label.inside.empty();
    });
}

}  // namespace

std::vector<Anchor> crop_of(const Scene& scene, const Figure& figure) {
    return (figure.presentation.crop ? figure.presentation.crop : scene.presentation.crop)
        .value_or(std::vector<Anchor>());
}

Bounds ground_round(const Moment& moment, std::span<const Anchor> subjects) {
    Bounds ground;
    for (const Anchor& subject : subjects) {
        ground.add(bounds_of(moment.outline_of(subject)));
        for (const std::size_t index : moment.panel.moves) {
            const MoveOutcome& move = moment.outcome.moves[index];
            if (subject.spot || subject.thing != Thing{Thing::Kind::element, move.element}) continue;
            ground.add(bounds_of(moment.scene.elements[move.element].footprint_at(move.path.start).corners()));
            for (const Step& step : move.path.steps) ground.add(step.motion.to.at);
        }
    }
    return ground.empty() ? ground : ground.grown(crop_margin);
}

std::vector<FramedTable> frame_together(std::span<Sketch* const> sketches, const Bounds& crop, double least_width) {
    const bool cropped = !crop.empty();
    Bounds frame = crop;
    for (const Sketch* sketch : sketches) {
        if (!cropped) frame.add(sketch->bounds);
    }
    if (frame.empty()) frame = {{0, 0}, {30, 30}};

    // The labels are placed first and the frame is taken from the result, so none can be cut off.
    Bounds room = widened(frame, least_width - 2 * frame_margin);
    const Bounds seen = room.grown(frame_margin);
    std::vector<std::vector<PlacedLabel>> labels;
    for (Sketch* sketch : sketches) {
        if (cropped) keep_labels_within(*sketch, seen);
        sketch->bounds = {};
        labels.push_back(place_labels(*sketch, room));
        room.add(sketch->bounds);
        frame.add(sketch->bounds);
    }
    frame = widened(frame.grown(frame_margin), least_width);
    const double left = std::floor(frame.low.x + 1e-6);
    const double top = std::ceil(frame.high.y - 1e-6);
    const TableView view{{left, top}, std::ceil(frame.high.x - left - 1e-6), std::ceil(top - frame.low.y - 1e-6)};

    std::vector<FramedTable> tables;
    tables.reserve(sketches.size());
    for (std::size_t i = 0; i < sketches.size(); ++i)
        tables.push_back({view, on_paper(std::move(*sketches[i]), std::move(labels[i]), view, cropped)});
    return tables;
}

}  // namespace sponno
