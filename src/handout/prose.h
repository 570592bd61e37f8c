#pragma once

#include "figure/phrases.h"
#include "handout/characters.h"
#include "handout/handout.h"
#include "page/document.h"

// For this folder only.
namespace sponno {

/// Turns a page's runs into what paper can show of them.
class PaperProse {
public:
    PaperProse(const HandoutOptions& options, std::string address, Characters& characters)
        : options_(options), address_(std::move(address)), characters_(characters) {}

    /// A picture among them is given by its description.
    Phrases phrases(std::span<const Run> runs, const Font& plain);
    /// A picture at the size that a browser gives it, within `room`; nothing if the run is not one that can be printed.
    [[nodiscard]] std::optional<Drawing> picture(const Run& run, Point room) const;

private:
    /// Where a link leads, for a reader who cannot click it; empty if its own words say so.
    [[nodiscard]] std::string whither(const std::string& link, const std::string& linked) const;

    const HandoutOptions& options_;
    std::string address_;  ///< The page's own.
    Characters& characters_;
};

}  // namespace sponno
