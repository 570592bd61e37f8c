#pragma once

#include <memory>
#include <string>
#include <vector>

#include "drawing/drawing.h"
#include "drawing/drawing_error.h"
#include "figure/verdict_sign.h"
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

/// The verdict on one or more of a panel's moves.
struct VerdictLine {
    VerdictSign sign = VerdictSign::legal;
    std::string text;       ///< "A, B – Legal"
    std::string reference;  ///< The rule that mattered and its page; may be empty.
};

/// What one panel shows.
struct Panel {
    std::string label;
    std::string caption;               ///< The figure's, its move's, or else one short sentence. May be empty.
    std::vector<std::string> reasons;  ///< The grounds of its verdicts, a paragraph each; the first few in a crowd.
    std::vector<std::size_t> moves;    ///< The moves drawn, in order, as indices into `Outcome::moves`.
    std::size_t played = 0;            ///< How many of `Outcome::moves` have been played, those included.
    std::vector<VerdictLine> verdicts;
    Legend legend = Legend::full;  ///< How much of all this its author wants printed.
};

/// Whether a panel also shows the moves between the panel before and its own last entry.
enum class LeadUp { shown, left_out };

struct PanelOptions {
    bool words = true;    ///< The label, caption and reasons. Cleared, no legend is more than the verdicts.
    bool forced = false;  ///< Marks the figure as drawn though its scene failed its check.
    bool reasons = true;  ///< Cleared, `words` gives the label and caption only.
    int reduction = 1;    ///< Draws the picture at 1 to this, and says so. For `picture` only.
};

/// Throws `DrawingError` if a scene has too many panels, which is known before it is solved.
void require_drawable(const Scene& scene);

/// The panels of a scene. Those with the same `crop` share one frame. The scene and the outcome must outlive it.
/// Anything here throws `DrawingError`: for more than `max_panels`, or for a character that no font has.
class Panels {
public:
    /// For a picture that is to be reduced, no lettering on the table is under 7 pt times `enlargement`.
    Panels(const Scene& scene, const Outcome& outcome, double enlargement = 1, LeadUp lead_up = LeadUp::shown);
    Panels(Panels&& other) noexcept;
    ~Panels();

    /// One for each of `Scene::figures`.
    [[nodiscard]] const std::vector<Panel>& all() const;
    [[nodiscard]] const TableView& view(std::size_t index = 0) const;
    /// The scene as a panel words it: in its units, with elements going by the names on their bases.
    [[nodiscard]] const Scene& scene_of(std::size_t index) const;

    /// One panel, as wide as its view.
    [[nodiscard]] Drawing draw(std::size_t index, const PanelOptions& options = {}) const;
    /// Every panel, under the scene's title.
    [[nodiscard]] Drawing sheet(const PanelOptions& options = {}) const;

    /// The two parts of `draw`, for a typesetter that may have to reduce the picture but not the words.
    [[nodiscard]] Drawing picture(std::size_t index, const PanelOptions& options = {}) const;
    [[nodiscard]] Drawing legend(std::size_t index, double width, const PanelOptions& options = {}) const;

    /// The two parts of `picture`. `scale` is 1 at true size.
    [[nodiscard]] Drawing table(std::size_t index, const PanelOptions& options = {}) const;
    [[nodiscard]] Drawing scale_bar(std::size_t index, double width, double scale = 1) const;

private:
    struct Layout;
    std::unique_ptr<Layout> layout_;
};

}  // namespace sponno
