#pragma once

#include "project/build_plan.h"
#include "site/site.h"

namespace sponno {

/// The jobs of one build. Those of one kind may run at once; scenes come before pages, and those before the booklet.
class BuildJobs {
public:
    BuildJobs(const BuildOptions& options, const SourceFolder& source, Templates templates, OutputFolder& output);

    /// Indices are into the source folder's lists.
    Findings make_scene(std::size_t index);
    /// Gathers what the scenes' jobs found.
    void index_scenes();
    Findings make_page(std::size_t index);
    Findings make_copy(const Copy& copy);
    /// The index of rules, the summary sheet, and the templates that are copied.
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
    /// Brings a target up to date, or in a check says why it is not. `make` is called only if its files are needed.
    Findings produce(const Target& target, const Inputs& inputs, const std::function<Contents()>& make,
                     const std::optional<SceneFacts>& facts = {});

    const BuildOptions& options_;
    const SourceFolder& source_;
    OutputFolder& output_;
    Site site_;
    std::string builtin_editions_;
    Inputs frame_;  ///< What every HTML page is made from.
    std::string paper_;

    std::vector<SceneState> scenes_;
    std::map<std::string, std::size_t> scene_indices_;
    std::vector<SceneEntry> scene_entries_;
    std::vector<std::string>
        handouts_;         ///< The digest of each page's handout's inputs; empty if it has none or failed.
    std::string summary_;  ///< The same, for the summary sheet.
    std::atomic<std::size_t> drawn_ = 0;
};

}  // namespace sponno
