#include "page/page.h"

#include "page/address.h"
#include "page/markdown.h"
#include "page/site_paths.h"
#include "yaml/decode.h"
#include "yaml/yaml_tree.h"

namespace sponno {
namespace {

/// The heading that a page opens with, if that is its title.
const Heading* title_heading(const Blocks& blocks, const std::string& title) {
    const Heading* first = blocks.empty() ? nullptr : std::get_if<Heading>(&blocks.front().content);
    if (first == nullptr || first->level != 1) return nullptr;
    return title.empty() || title == plain_text(first->text) ? first : nullptr;
}

/// An outline that holds only what is needed to go through the page again.
PageOutline blank_like(const PageOutline& outline) {
    return {.name = outline.name,
            .matter = outline.matter,
            .front_page = outline.front_page,
            .short_names = outline.short_names};
}

Blocks parse(PageOutline& outline, const SceneFiles& scene_files, const PageScenes* scenes, Problems& problems) {
    References references(outline, scene_files, scenes, problems);
    return parse_markdown(mask_page(outline, scene_files, problems), outline.matter, references, problems);
}

}  // namespace

PageOutline outline_page(std::string name, std::string file, std::string_view bytes, const SceneFiles& scene_files,
                         std::string front_page) {
    PageOutline outline{.name = std::move(name), .front_page = std::move(front_page)};
    const std::optional<Diagnostic> unreadable = read_source(outline.source, std::move(file), bytes, max_file_bytes);
    Problems problems(outline.source);
    if (unreadable) {
        problems.add({*unreadable});
    } else {
        problems.add(outline.source.warnings());
        outline.matter = read_front_matter(problems);
        // Prose may quote a scene before it is placed, so a first pass finds the scenes' names.
        PageOutline survey = blank_like(outline);
        Problems ignored(outline.source);
        parse(survey, scene_files, nullptr, ignored);
        outline.short_names = std::move(survey.short_names);

        const Blocks blocks = parse(outline, scene_files, nullptr, problems);
        if (const Heading* heading = title_heading(blocks, outline.matter.title)) {
            outline.matter.title = plain_text(heading->text);
            if (const std::size_t braces = outline.source.text().find("{{", outline.matter.end);
                outline.matter.title.find(unfilled) != std::string::npos) {
                problems.error({braces, braces + 2}, "a page's title cannot quote the solver");
            }
        }
    }
    if (outline.matter.title.empty() && outline.name != site_path::home_name) {
        outline.matter.title = decode(base_name(outline.name)).text;
    }
    outline.diagnostics = problems.take();
    return outline;
}

FilledPage fill_page(const PageOutline& outline, const SceneFiles& scene_files, const PageScenes& scenes) {
    PageOutline again = blank_like(outline);
    Problems problems(outline.source);
    Blocks blocks = parse(again, scene_files, &scenes, problems);
    std::string title_id;
    if (const Heading* heading = title_heading(blocks, outline.matter.title)) {
        title_id = heading->id;
        blocks.erase(blocks.begin());
    }
    std::vector<Diagnostic> diagnostics = problems.take();
    std::erase_if(diagnostics, [](const Diagnostic& each) { return each.severity == Severity::warning; });
    return {{outline.name, outline.matter.title, outline.matter.summary, std::move(blocks), title_id,
             std::move(again.former_ids)},
            std::move(diagnostics)};
}

}  // namespace sponno
