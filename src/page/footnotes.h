#pragma once

#include "page/references.h"

// For this folder only.
namespace sponno {

/// Gathers a page's footnotes, and numbers them in the order of their first marks.
class Footnotes {
public:
    explicit Footnotes(References& references) : references_(references) {}

    /// The run that stands where the prose refers to a note.
    Run mark(const std::string& label);
    /// `span` is where it opens. The first note with a label is the one that counts.
    void define(const std::string& label, Blocks blocks, Span span);
    /// The list for the foot of the page, if any note has a mark. One with none is left out, with a warning.
    std::optional<List> finish(Problems& problems);

private:
    References& references_;
    List list_{.start = 1};
    std::map<std::string, std::size_t> places_;
    std::map<std::string, std::pair<Blocks, Span>> notes_;
};

}  // namespace sponno
