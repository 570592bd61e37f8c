#include "page/footnotes.h"

namespace sponno {

Run Footnotes::mark(const std::string& label) {
    const auto [place, is_new] = places_.try_emplace(label, places_.size());
    const std::string number = std::to_string(place->second + 1);
    const std::string id = references_.new_id("fnref-" + number);
    if (is_new) list_.notes.push_back({references_.new_id("fn-" + number), id});
    return {.kind = Run::Kind::note_mark,
            .text = number,
            .link = references_.own_link(list_.notes[place->second].id),
            .id = id};
}

void Footnotes::define(const std::string& label, Blocks blocks, Span span) {
    if (!notes_.contains(label)) notes_[label] = {std::move(blocks), span};
}

std::optional<List> Footnotes::finish(Problems& problems) {
    list_.items.resize(places_.size());
    for (auto& [label, note] : notes_) {
        if (const auto place = places_.find(label); place != places_.end()) {
            list_.tight = list_.tight && note.first.size() < 2;
            list_.items[place->second] = std::move(note.first);
        } else {
            problems.warning(note.second, "nothing refers to this footnote, so it is left out",
                             "write [^" + label + "] where it belongs");
        }
    }
    return list_.items.empty() ? std::nullopt : std::optional(std::move(list_));
}

}  // namespace sponno
