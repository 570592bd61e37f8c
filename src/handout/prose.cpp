#include "handout/prose.h"

#include <algorithm>

#include "page/address.h"
#include "yaml/suggest.h"

namespace sponno {
namespace {

constexpr Colour link_colour{0x1c4f9c};

std::string raised(std::string_view number) {
    constexpr std::string_view digits[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    std::string text;
    for (const char digit : number) text += digits[digit - '0'];
    return text;
}

}  // namespace

std::string PaperProse::whither(const std::string& link, const std::string& linked) const {
    if (!scheme_of(link).empty()) return link.ends_with(linked) ? "" : '(' + link + ')';
    const std::string file = link.substr(0, link.find('#'));
    if (file.empty() || file == address_) return "";
    const auto title = options_.titles.find(percent_decoded(file));
    if (title == options_.titles.end())
        return options_.words.say("handout.on-site", {{"address", percent_decoded(file)}});
    return same_word(title->second, linked) ? "" : options_.words.say("handout.see", {{"title", title->second}});
}

Phrases PaperProse::phrases(std::span<const Run> runs, const Font& plain) {
    Phrases phrases;
    std::string linked;
    for (std::size_t i = 0; i < runs.size(); ++i) {
        const Run& run = runs[i];
        const Font font{plain.points * (run.code ? 0.92 : 1), plain.bold || run.bold, run.italic && !run.code,
                        run.code};
        const auto add = [&](std::string_view text, const Font& in, Colour colour) {
            phrases.push_back({characters_.for_paper(text), in, colour, run.struck, run.link});
        };
        switch (run.kind) {
            case Run::Kind::text: add(run.text, font, run.link.empty() ? style::ink : link_colour); break;
            case Run::Kind::note_mark: add(raised(run.text), font, link_colour); break;
            case Run::Kind::line_break: add("\n", font, style::ink); break;
            case Run::Kind::image:
                add(options_.words.say("handout.picture", {{"description", run.text.empty() ? run.image : run.text}}),
                    font, style::muted);
                break;
            case Run::Kind::html: continue;
        }
        linked += run.text;
        if (i + 1 < runs.size() && runs[i + 1].link == run.link) continue;
        if (const std::string words = whither(run.link, linked); !words.empty()) {
            add(' ' + words, {plain.points * 0.9}, style::muted);
        }
        linked.clear();
    }
    return phrases;
}

std::optional<Drawing> PaperProse::picture(const Run& run, Point room) const {
    const auto found = options_.photos.find(run.image);
    if (run.kind != Run::Kind::image || found == options_.photos.end()) return std::nullopt;
    const Photo& photo = found->second;
    const double scale = std::min({1.0, room.x / photo.width, room.y / photo.height});
    Drawing picture{photo.width * scale, photo.height * scale};
    picture.regions.push_back({Region::Kind::photo, run.image, {}, picture.width, picture.height});
    if (!run.link.empty()) picture.regions.push_back({Region::Kind::link, run.link, {}, picture.width, picture.height});
    return picture;
}

}  // namespace sponno
