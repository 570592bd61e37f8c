#include "project/page_pictures.h"

#include "drawing/drawing_error.h"
#include "page/address.h"
#include "project/build_plan.h"
#include "project/digest.h"

namespace sponno {
namespace {

/// The first mention of each. A picture that is not there has been reported as a broken link.
std::map<std::string, const SiteLink*> pictures_of(const SourceFolder& source, const PageOutline& page) {
    std::map<std::string, const SiteLink*> pictures;
    for (const SiteLink& link : page.links) {
        if (link.picture && source.files().contains(link.path) && why_unreadable(source, link.path).empty()) {
            pictures.emplace(link.path, &link);
        }
    }
    return pictures;
}

}  // namespace

void add_picture_inputs(const SourceFolder& source, const PageOutline& page, Inputs& inputs) {
    for (const auto& [path, link] : pictures_of(source, page)) {
        inputs["file:" + path] = digest_of_text(source.read(path, max_photo_bytes + 1));
    }
}

Photos read_pictures(const SourceFolder& source, const PageOutline& page, Findings& findings) {
    Photos photos;
    Problems problems(page.source);
    for (const auto& [path, link] : pictures_of(source, page)) {
        try {
            photos[path] = read_photo(source.read(path, max_photo_bytes + 1));
        } catch (const DrawingError& error) {
            const std::string message = "the picture " + in_quotes(link->written) + " cannot be read: " + error.what();
            const std::string extension = extension_of(path);
            const std::string hint = extension == ".svg"    ? "SVG needs the package librsvg2-common"
                                     : extension == ".webp" ? "WebP needs the package webp-pixbuf-loader"
                                                            : "save it again, as a smaller JPEG or PNG";
            // An older page was built whatever its pictures held.
            if (page.matter.format >= 2) {
                problems.error(link->span, message, hint);
            } else {
                problems.warning(link->span, message, hint);
            }
        }
    }
    findings.add_faults(problems.take());
    return photos;
}

}  // namespace sponno
