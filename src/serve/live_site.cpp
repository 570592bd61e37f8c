#include "serve/live_site.h"

#include "embedded/embedded.h"
#include "project/build.h"
#include "project/jobs.h"
#include "serve/media_type.h"

namespace sponno::serve {
namespace {

const FilePath site_folder = "/sponno-site";

/// The stamp tells the script which state of the folder the page shows.
std::string with_live_script(std::string page, const std::string& stamp) {
    return page.insert(std::min(page.rfind("</body>"), page.size()),
                       "<link rel=\"stylesheet\" href=\"/_editor/live.css\">\n"
                       "<script type=\"module\" src=\"/_editor/live.js?stamp=" +
                           stamp + "\"></script>\n");
}

}  // namespace

void LiveSite::refresh() {
    std::string stamp = folder_.stamp();
    if (stamp == stamp_) return;
    const FilePath& source = folder_.disk().folder();
    problems_ = build_site(folder_.disk(), built_,
                           {.source = source, .output = site_folder, .force = true, .jobs = default_jobs()})
                    .diagnostics;
    const std::string prefix = (source / "").string();
    for (Diagnostic& problem : problems_) {
        if (problem.file.starts_with(prefix)) problem.file.erase(0, prefix.size());
    }
    stamp_ = std::move(stamp);
}

HttpResponse LiveSite::file(std::string path) {
    if (path.empty() || path.ends_with('/')) path += "index.html";
    const std::lock_guard lock(mutex_);
    refresh();
    const bool hidden = path.starts_with('/') || ('/' + path).find("/.") != std::string::npos;
    const bool found = !hidden && built_.is_file(site_folder / path);
    HttpResponse response{.status = found ? 200 : HttpError::not_found, .type = media_type(path)};
    if (extension_of(path) == ".html") {
        // A page that is missing because of an error says so, and appears when that is mended.
        response.body =
            with_live_script(found ? built_.read_all(site_folder / path)
                                   : std::string(embedded_file("templates/editor/missing.html").value_or("")),
                             stamp_);
        return response;
    }
    if (!found) throw HttpError(HttpError::not_found, "the site has no file " + in_quotes(path));
    response.body = built_.read_all(site_folder / path);
    return response;
}

std::vector<Diagnostic> LiveSite::problems() {
    const std::lock_guard lock(mutex_);
    refresh();
    return problems_;
}

}  // namespace sponno::serve
