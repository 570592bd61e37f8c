#pragma once

#include <map>

#include "page/page.h"

// For this folder only.
namespace sponno {

/// Bytes that UTF-8 never holds, and that md4c takes for letters.
namespace mask {
inline constexpr char nothing = '\xf8';
inline constexpr char tilde = '\xf9';
inline constexpr char space = '\xfa';
inline constexpr char note = '\xfb';       ///< Opens the list item that a footnote has become.
inline constexpr char note_mark = '\xfc';  ///< Where the prose refers to a footnote.
}  // namespace mask

/// A page made ready for md4c, which knows no footnotes, strikes out between single tildes, and publishes comments.
/// Bytes are only ever replaced, so an offset in `text` is the same offset in the page.
struct MaskedPage {
    std::string text;
    std::map<std::size_t, std::string> labels;  ///< Of the footnote, for each `mask::note` and `mask::note_mark`.
};

/// Masks the Markdown of `problems.source()`, and warns of what will be printed as typed though it looks like more.
MaskedPage mask_page(const PageOutline& page, const SceneFiles& scene_files, Problems& problems);

/// Some of a masked page, as the reader should see it.
std::string unmasked(std::string_view text);

/// Where `part` lies in `page`, if it does. md4c gives no places, but most of the text that it passes is a view of
/// ours.
std::optional<std::size_t> offset_in(std::string_view page, std::string_view part);

}  // namespace sponno
