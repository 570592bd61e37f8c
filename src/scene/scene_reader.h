#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "model/scene.h"
#include "scene/fields.h"
#include "scene/load_scene.h"
#include "scene/names.h"

// The parts of `load_scene`. Nothing outside this folder needs them.

namespace sponno {

inline constexpr std::size_t max_elements = 5000;
inline constexpr std::size_t max_moves = 5000;
inline constexpr std::size_t max_outline_points = 10'000;
inline constexpr std::size_t max_figures = 500;

/// A scene as far as it has been read, and the ways to look up what it has defined.
class SceneReader {
public:
    SceneReader(Problems& problems, const LoadOptions& options) : problems(problems), options_(options) {}

    Problems& problems;
    Scene scene;
    Units units;
    Names element_names;
    Names group_names;
    Names terrain_names;
    /// The edition named could not be loaded, so a troop type that the default one lacks may yet be right.
    bool edition_failed = false;

    [[nodiscard]] TextPlace place(const YamlNode& node) const { return problems.source().place(node.span.begin); }

    /// Checks that a name is usable and new, and adds it to one of the three tables.
    bool define(Names& names, const YamlNode& name);

    // As in fields.h, these give nothing for no node, and otherwise report why they give nothing.
    std::optional<ElementId> element(const YamlNode* name);
    std::optional<Thing> thing(const YamlNode* name);
    /// One name or a list, in which a group stands for its elements.
    std::vector<ElementId> elements(const YamlNode* names);
    std::shared_ptr<const Edition> edition(const YamlNode* name);
    /// Why an edition cannot judge a move among the elements that have been read, or nothing.
    const std::string& misfit(const Edition& edition);

    /// Counts what a group's name or details stand for towards the limit on nodes, as an alias would be counted.
    bool afford(std::size_t count, Span span);

private:
    void report_unknown(const YamlNode& name, bool terrain_too);

    const LoadOptions& options_;
    std::map<std::string, std::shared_ptr<const Edition>, std::less<>> editions_;
    std::map<const Edition*, std::string> misfits_;
    std::size_t expanded_ = 0;
};

/// What a placement is for.
struct Placing {
    bool moving = false;    ///< An offset or a rotation alone then makes sense.
    std::size_t files = 1;  ///< The width of the placed front in elements; 0 if that is not known.
};

/// The placement among the keys of an element or a group.
std::optional<Placement> read_placement(SceneReader& reader, const Fields& fields, Placing placing);
/// A map that is only a placement: `to`, `end` or `direct`. `files` is as in Placing.
std::optional<Placement> read_destination(SceneReader& reader, const YamlNode* node, std::size_t files);
/// A displacement in a base's own frame, from forward, back, left and right.
std::optional<Point> read_displacement(SceneReader& reader, const YamlNode* node, std::string_view what);

/// How an element's pose before the moves is given.
struct Start {
    const YamlNode* name = nullptr;
    std::optional<Placement> placement;  ///< Absent if the element has an error.
};

void read_terrain(SceneReader& reader, const YamlNode* terrain);
/// Gives nothing if there are too many to go on with.
std::optional<std::vector<Start>> read_elements(SceneReader& reader, const Fields& top);
/// Works out each pose, and reports cycles and overlaps.
void place_elements(SceneReader& reader, const std::vector<Start>& starts);

std::vector<WrittenStep> read_path(SceneReader& reader, const YamlNode& path, std::size_t files);
Expansion read_expansion(SceneReader& reader, const YamlNode& node, const std::vector<ElementId>& members);
std::optional<Ruling> read_ruling(const YamlNode* node, Problems& problems);
void read_expectations(SceneReader& reader, const YamlEntry& expect, Move& move);
void read_moves(SceneReader& reader, const YamlNode* moves);
Show read_show(SceneReader& reader, const YamlNode& node);
/// From among the keys of a scene or a figure.
Presentation read_presentation(SceneReader& reader, const Fields& fields);
void read_figures(SceneReader& reader, const Fields& top);

}  // namespace sponno
