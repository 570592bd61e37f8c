#pragma once

#include "page/page.h"

namespace sponno {

/// Stands for a placeholder's value while no scene has been solved. It is a character that no page can hold.
inline constexpr std::string_view unfilled = "\x1a";

/// Works out what a page's links, figures and placeholders refer to, and notes each in its outline. Every `near` is
/// an offset in the page at or before the thing in hand.
class References {
public:
    /// Without `scenes`, figures are noted but not placed, and placeholders are not filled.
    References(PageOutline& outline, const SceneFiles& scene_files, const PageScenes* scenes, Problems& problems)
        : outline_(outline), scene_files_(scene_files), scenes_(scenes), problems_(problems) {}

    /// For `Run::link`.
    std::string link(std::string_view address, std::size_t near);
    /// For `Run::image`.
    std::string image(std::string_view address, std::size_t near);
    /// Notes the file, if any, that an attribute of raw HTML names, and gives its path.
    std::string raw_address(std::string_view address, std::size_t near, bool picture);
    /// For `Run::link`, to a place in this page.
    [[nodiscard]] std::string own_link(const std::string& id) const;
    /// An id that is new to the page.
    std::string new_id(std::string_view words);

    /// Whether the address of a picture names a scene.
    static bool is_scene(std::string_view address);
    /// Between these two, placeholders are in the figure's caption.
    void begin_figure(std::string_view address, std::string_view title, std::size_t near);
    Blocks end_figure(Prose caption);
    /// A fenced block whose first word is "scene". `words` are the rest, and `fence` is the offset of that line.
    Blocks inline_scene(std::string_view words, std::string yaml, std::size_t fence);

    /// Text with its placeholders filled.
    std::string fill(std::string_view text, std::size_t near);

private:
    struct OpenFigure {
        std::string scene;
        std::optional<std::size_t> panel;
        std::string id;
        bool listing = false;
    };

    [[nodiscard]] Span find(std::string_view written, std::size_t near) const;
    std::optional<std::string> path_of(std::string_view address, Span span);
    [[nodiscard]] std::optional<std::string> scene_called(std::string_view name) const;
    void open_figure(const std::string& scene, const std::string& label, bool listing, Span span);
    std::string value_of(std::string_view name, Span span);

    PageOutline& outline_;
    const SceneFiles& scene_files_;
    const PageScenes* scenes_;
    Problems& problems_;
    std::optional<OpenFigure> figure_;
    std::map<std::string, std::size_t> id_uses_;
};

}  // namespace sponno
