#include "editor/edit_request.h"

#include <map>

#include "editor/base_edits.h"
#include "editor/move_edits.h"
#include "editor/move_list.h"
#include "editor/placing.h"
#include "editor/record.h"
#include "editor/removal.h"
#include "editor/rescale.h"
#include "editor/terrain_edits.h"
#include "scene/write_scene.h"

namespace sponno::editor {
namespace {

using Asked = const RequestFields&;

std::string name(Asked edit) { return edit.text("name"); }
Company company(Asked edit) { return {name(edit), edit.names("with"), edit.flag("together")}; }
std::size_t entry(Asked edit) { return edit.index("move"); }
double reach(Asked edit) { return edit.has("reach") ? std::clamp(edit.number("reach"), 0.0, 50.0) : 0; }
Grip grip(Asked edit) { return {{edit.point("at"), edit.number("facing")}, reach(edit)}; }
std::string troop_type(Asked edit) { return edit.text("troop") + '(' + edit.text("grade") + ')'; }

template <typename Enum>
Enum one_of(Asked edit, const char* key) {
    return edit.choice<Enum>(key, keywords<Enum>);
}

void change_setting(Draft& draft, Asked edit) {
    const std::string_view key = edit.word("key", word_list("title", "rules", "scale", "measure"));
    const std::string value = edit.text("value");
    if (key == "scale") return change_scale(draft, value.empty() ? Scale::mm15 : one_of<Scale>(edit, "value"));
    if (value.empty()) return draft.remove(YamlPath(key));
    draft.yaml().set(draft.section(YamlPath(key)), yaml_scalar(value));
}

using Edits = std::map<std::string_view, void (*)(Draft&, Asked)>;

Edits edits_of_bases() {
    return {
        {"add",
         [](Draft& d, Asked e) { add_base(d, one_of<Side>(e, "side"), troop_type(e), e.point("centre"), reach(e)); }},
        {"copy", [](Draft& d, Asked e) { copy_base(d, name(e)); }},
        {"delete", [](Draft& d, Asked e) { delete_base(d, name(e)); }},
        {"ungroup", [](Draft& d, Asked e) { split_group(d, name(e)); }},
        {"troop", [](Draft& d, Asked e) { change_type(d, name(e), troop_type(e)); }},
        {"side", [](Draft& d, Asked e) { change_side(d, name(e), one_of<Side>(e, "side")); }},
        {"rename", [](Draft& d, Asked e) { rename_base(d, name(e), e.text("to")); }},
        {"allowance",
         [](Draft& d, Asked e) { set_allowance(d, name(e), e.word("going", keywords<Going>), e.text("value")); }},
        {"place", [](Draft& d, Asked e) { place_base(d, company(e), grip(e)); }},
        {"nudge", [](Draft& d, Asked e) { nudge_base(d, company(e), e.point("by")); }},
        {"turn", [](Draft& d, Asked e) { turn_base(d, company(e), e.number("by")); }},
        {"measure",
         [](Draft& d, Asked e) {
             measure_base(d, company(e), e.text("from"), one_of<Measurement::Part>(e, "key"), e.text("value"));
         }},
    };
}

Edits edits_of_terrain() {
    return {
        {"add-terrain", [](Draft& d, Asked e) { add_terrain(d, one_of<TerrainKind>(e, "kind"), e.points("points")); }},
        {"reshape", [](Draft& d, Asked e) { reshape_terrain(d, name(e), e.points("points")); }},
        {"nudge-terrain", [](Draft& d, Asked e) { nudge_terrain(d, name(e), e.point("by")); }},
        {"add-corner", [](Draft& d, Asked e) { add_corner(d, name(e), e.index("corner"), e.point("at")); }},
        {"move-corner", [](Draft& d, Asked e) { move_corner(d, name(e), e.index("corner"), e.point("at")); }},
        {"remove-corner", [](Draft& d, Asked e) { remove_corner(d, name(e), e.index("corner")); }},
        {"rename-terrain", [](Draft& d, Asked e) { rename_terrain(d, name(e), e.text("to")); }},
        {"terrain-kind", [](Draft& d, Asked e) { set_terrain_kind(d, name(e), one_of<TerrainKind>(e, "kind")); }},
        {"block-sight", [](Draft& d, Asked e) { set_blocks_sight(d, name(e), e.flag("on")); }},
        {"delete-terrain", [](Draft& d, Asked e) { delete_terrain(d, name(e)); }},
    };
}

Edits edits_of_moves() {
    return {
        {"move", [](Draft& d, Asked e) { move_base(d, company(e), grip(e)); }},
        {"contact",
         [](Draft& d, Asked e) { move_into_contact(d, company(e), e.text("enemy"), one_of<Edge>(e, "edge")); }},
        {"nudge-move", [](Draft& d, Asked e) { nudge_move(d, company(e), e.point("by")); }},
        {"turn-move", [](Draft& d, Asked e) { turn_move(d, company(e), e.number("by")); }},
        {"measure-move",
         [](Draft& d, Asked e) {
             measure_move(d, company(e), e.text("from"), one_of<Measurement::Part>(e, "key"), e.text("value"));
         }},
        {"advance", [](Draft& d, Asked e) { advance_base(d, company(e)); }},
        {"expand", [](Draft& d, Asked e) { expand_column(d, company(e), e.word("expand", keywords<Expansion::Way>)); }},
        {"outcome", [](Draft& d, Asked e) { add_outcome(d, name(e), e.word("outcome", keywords<CombatOutcome>)); }},
        {"regroup", [](Draft& d, Asked e) { regroup(d, company(e)); }},
        {"delete-own-move", [](Draft& d, Asked e) { delete_move_of(d, name(e)); }},
    };
}

Edits edits_of_the_list() {
    return {
        {"earlier",
         [](Draft& d, Asked e) {
             swap_moves(d, entry(e) - 1);
             d.move = entry(e) - 1;
         }},
        {"later", [](Draft& d, Asked e) { swap_moves(d, entry(e)); }},
        {"another-what-if", [](Draft& d, Asked e) { add_what_if(d, entry(e)); }},
        {"next-bound", [](Draft& d, Asked) { start_bound(d); }},
        {"caption", [](Draft& d, Asked e) { set_caption(d, entry(e), e.text("caption")); }},
        {"what-if", [](Draft& d, Asked e) { set_what_if(d, entry(e), e.flag("on")); }},
        {"spontaneous", [](Draft& d, Asked e) { set_spontaneous(d, entry(e), e.flag("on")); }},
        {"move-rules", [](Draft& d, Asked e) { set_move_rules(d, entry(e), e.text("rules")); }},
        {"umpire",
         [](Draft& d, Asked e) {
             set_umpire(d, entry(e), e.word("key", word_list("verdict", "because", "page")), e.text("value"));
         }},
        {"delete-move", [](Draft& d, Asked e) { delete_moves(d, {entry(e)}); }},
        {"record", [](Draft& d, Asked) { record_rulings(d); }},
    };
}

}  // namespace

void apply_edit(Draft& draft, const RequestFields& edit) {
    const std::string action = edit.text("do");
    if (action == "set") return change_setting(draft, edit);
    for (const Edits& edits : {edits_of_bases(), edits_of_terrain(), edits_of_moves(), edits_of_the_list()}) {
        if (const auto found = edits.find(action); found != edits.end()) return found->second(draft, edit);
    }
    throw BadRequest("there is no edit called " + in_quotes(action));
}

}  // namespace sponno::editor
