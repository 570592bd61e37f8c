#pragma once

#include <memory>
#include <string>
#include <vector>

#include "drawing/drawing.h"
#include "drawing/drawing_error.h"
#include "model/outcome.h"
#include "model/scene.h"

namespace sponno {

inline constexpr std::size_t max_panels = 500;

/// Where the table lies in the drawing of a single panel. The scale is 1:1, and a bearing is a clockwise angle in both.
struct TableView {
    Point top_left;  ///< The point of the table at the drawing's origin.
    double width = 0;
    double height = 0;  ///< Of the picture of the table. The scale bar and the words are below that.

    [[nodiscard]] Point to_drawing(Point table) const { return {table.x - top_left.x, top_left.y - table.y}; }
    [[nodiscard]] Point to_table(Point drawing) const { return {drawing.x + top_left.x, top_left.y - drawing.y}; }
};

/// What one panel shows.
struct Panel {
    std::string label;
    std::string caption;               ///< The figure's, its move's, or else a list of the steps. May be empty.
    std::vector<std::string> reasons;  ///< The grounds of its verdicts, a paragraph each; the first few in a crowd.
    std::vector<std::size_t> moves;    ///< The moves drawn, in order, as indices into `Outcome::moves`.
    std::size_t played = 0;            ///< How many of `Outcome::moves` have been played, those included.
};

struct PanelOptions {
    bool words = true;    ///< The label, caption and reasons. The verdicts and the scale bar are always drawn.
    bool forced = false;  ///< Marks the figure as drawn though its scene failed its check.
    bool reasons = true;  ///< Cleared, `words` gives the label and caption only.
    int reduction = 1;    ///< Draws the picture at 1 to this, and says so. For `picture` only.
};

/// The panels of a scene, laid out in one shared frame. The scene and the outcome must outlive it.
/// Anything here throws `DrawingError`: for more than `max_panels`, or for a character that no font has.
class Panels {
public:
    /// Lettering is enlarged by `enlargement`, for a picture that is to be reduced.
    Panels(const Scene& scene, const Outcome& outcome, double enlargement = 1);
    Panels(Panels&& other) noexcept;
    ~Panels();

    /// One for each of `Scene::figures`.
    [[nodiscard]] const std::vector<Panel>& all() const;
    [[nodiscard]] const TableView& view() const;

    /// One panel. All are as wide as `view()`, whatever the options.
    [[nodiscard]] Drawing draw(std::size_t index, const PanelOptions& options = {}) const;
    /// Every panel, under the scene's title.
    [[nodiscard]] Drawing sheet(const PanelOptions& options = {}) const;

    /// The two parts of `draw`, for a typesetter that may have to reduce the picture but not the words.
    [[nodiscard]] Drawing picture(std::size_t index, const PanelOptions& options = {}) const;
    [[nodiscard]] Drawing legend(std::size_t index, double width, const PanelOptions& options = {}) const;

private:
    struct Layout;
    std::unique_ptr<Layout> layout_;
};

}  // namespace sponno
