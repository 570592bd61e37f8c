#pragma once

#include "project/build_plan.h"
#include "site/site.h"

namespace sponno {

std::string digest_of_inputs(const Inputs& inputs);
/// Of what the front page says of the scenes, or else `with_rules` the index of rules.
std::string digest_of_entries(std::span<const SceneEntry> scenes, bool with_rules);

/// The jobs of one build. Those of one kind may run at once; scenes come before pages, and those before the booklet.
class BuildJobs {
public:
    BuildJobs(const BuildOptions& options, const Disk& sources, const SourceFolder& source, Templates templates,
              OutputFolder& output);

    /// Indices are into the source folder's lists.
    Findings make_scene(std::size_t index);
    /// Gathers what the scenes' jobs found, and so learns the site's edition.
    void index_scenes();
    Findings make_page(std::size_t index);
    Findings make_copy(const Copy& copy);
    /// The index of rules, the summary sheet, the table, and the templates that are copied.
    Findings make_fixtures();
    Findings make_booklet();

    [[nodiscard]] std::size_t drawn() const { return drawn_; }

private:
    struct SceneState {
        std::string digest;  ///< Of its inputs; empty if it failed, and pages cannot use it.
        std::optional<SceneFacts> facts;
    };

    using Contents = std::vector<std::string>;

    [[nodiscard]] Inputs scene_inputs(const SceneSource& scene) const;
    bool reuse_scene(std::size_t index, const Target& target);
    std::optional<Document> fill(const PageOutline& page, Findings& findings) const;
    [[nodiscard]] std::string table_fragment_of(const SceneSource& scene) const;
    [[nodiscard]] std::map<std::string, std::string> linked_titles(const PageOutline& page) const;
    Findings draw_page(const PageOutline& page, Inputs inputs, const Inputs& html_inputs);
    void index_pages();
    /// Does some drawing for a target, and says what went wrong with it.
    Findings attempt(const Target& target, const std::function<void()>& work) const;
    /// Brings a target up to date, or in a check says why it is not. `make` is called only if its files are needed.
    Findings produce(const Target& target, const Inputs& inputs, const std::function<Contents()>& make,
                     const std::optional<SceneFacts>& facts = {});

    const BuildOptions& options_;
    const Disk& sources_;
    const SourceFolder& source_;
    OutputFolder& output_;
    Site site_;
    std::string builtin_editions_;
    Inputs frame_;     ///< What every HTML page is made from.
    Inputs printing_;  ///< The paper and the size.
    Inputs wording_;   ///< What the site's words come from.
    bool edition_is_sound_ = true;
    std::map<std::string, std::string> titles_;  ///< Of the pages, by their paths in the site.

    std::vector<SceneState> scenes_;
    std::map<std::string, std::size_t> scene_indices_;
    std::vector<SceneEntry> scene_entries_;
    std::vector<std::string>
        handouts_;         ///< The digest of each page's handout's inputs; empty if it has none or failed.
    std::string summary_;  ///< The same, for the summary sheet.
    std::atomic<std::size_t> drawn_ = 0;
};

}  // namespace sponno
