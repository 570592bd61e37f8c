#include "editor/edit_request.h"

#include "editor/base_edits.h"
#include "editor/move_edits.h"
#include "editor/record.h"
#include "editor/removal.h"
#include "editor/terrain_edits.h"
#include "scene/write_scene.h"

namespace sponno::editor {
namespace {

double reach(const RequestFields& edit) { return edit.has("reach") ? std::clamp(edit.number("reach"), 0.0, 50.0) : 0; }
Grip grip(const RequestFields& edit) { return {{edit.point("at"), edit.number("facing")}, reach(edit)}; }
Side side(const RequestFields& edit) { return edit.choice<Side>("side", keywords<Side>); }
std::string troop_type(const RequestFields& edit) { return edit.text("troop") + '(' + edit.text("grade") + ')'; }

bool edit_base(Draft& draft, const std::string& action, const RequestFields& edit) {
    if (action == "add") {
        add_base(draft, side(edit), troop_type(edit), edit.point("centre"), reach(edit));
    } else if (action == "place") {
        place_base(draft, edit.text("name"), grip(edit));
    } else if (action == "copy") {
        copy_base(draft, edit.text("name"));
    } else if (action == "delete") {
        delete_base(draft, edit.text("name"));
    } else if (action == "ungroup") {
        split_group(draft, edit.text("name"));
    } else if (action == "troop") {
        change_type(draft, edit.text("name"), troop_type(edit));
    } else if (action == "side") {
        change_side(draft, edit.text("name"), side(edit));
    } else if (action == "rename") {
        rename_base(draft, edit.text("name"), edit.text("to"));
    } else {
        return false;
    }
    return true;
}

bool edit_terrain(Draft& draft, const std::string& action, const RequestFields& edit) {
    if (action == "add-terrain") {
        add_terrain(draft, edit.choice<TerrainKind>("kind", keywords<TerrainKind>), edit.points("points"));
    } else if (action == "reshape") {
        reshape_terrain(draft, edit.text("name"), edit.points("points"));
    } else if (action == "block-sight") {
        set_blocks_sight(draft, edit.text("name"), edit.flag("on"));
    } else if (action == "delete-terrain") {
        delete_terrain(draft, edit.text("name"));
    } else {
        return false;
    }
    return true;
}

bool edit_move(Draft& draft, const std::string& action, const RequestFields& edit) {
    if (action == "move") {
        move_base(draft, edit.text("name"), grip(edit), edit.flag("together"));
    } else if (action == "advance") {
        advance_base(draft, edit.text("name"), edit.flag("together"));
    } else if (action == "earlier") {
        swap_moves(draft, edit.index("move") - 1);
        draft.move = edit.index("move") - 1;
    } else if (action == "later") {
        swap_moves(draft, edit.index("move"));
    } else if (action == "caption") {
        set_caption(draft, edit.index("move"), edit.text("caption"));
    } else if (action == "what-if") {
        set_what_if(draft, edit.index("move"), edit.flag("on"));
    } else if (action == "spontaneous") {
        set_spontaneous(draft, edit.index("move"), edit.flag("on"));
    } else if (action == "delete-move") {
        delete_moves(draft, {edit.index("move")});
    } else if (action == "record") {
        record_rulings(draft);
    } else {
        return false;
    }
    return true;
}

}  // namespace

void apply_edit(Draft& draft, const RequestFields& edit) {
    const std::string action = edit.text("do");
    if (action == "set") {
        constexpr auto settings = word_list("title", "rules", "scale", "measure");
        const YamlPath path(settings[edit.choice<std::size_t>("key", settings)]);
        const std::string value = edit.text("value");
        if (value.empty()) return draft.remove(path);
        return draft.yaml().set(draft.section(path), yaml_scalar(value));
    }
    if (!edit_base(draft, action, edit) && !edit_terrain(draft, action, edit) && !edit_move(draft, action, edit)) {
        throw BadRequest("there is no edit called " + in_quotes(action));
    }
}

}  // namespace sponno::editor
