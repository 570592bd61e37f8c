// The scene's title, edition and scale, and the selected base's move in each kind of going.

import { bindBox, showIn } from "./boxes.js";
import { fit } from "./camera.js";
import { selectBase } from "./commands.js";
import { attributeAt, input, onChanges, part, select, setOptions, setText } from "./dom.js";
import { apply, enqueue } from "./edits.js";
import { onChange, selectedFacts, state, update } from "./state.js";

const goings = ["good", "rough", "difficult", "road"];

function draw() {
    const { editions = [], settings = {}, terrain = [] } = state.view ?? {};
    showIn(input("set-title"), settings.title ?? "");
    setOptions(select("set-rules"), editions.map(({ id, title }) => [id, title]), settings.rules ?? "");
    for (const key of ["scale", "measure"]) select(`set-${key}`).value = settings[key] ?? "";

    const facts = selectedFacts();
    part("going").hidden = !facts || !terrain.some(({ kind }) => goings.includes(kind));
    setText(part("goer"), facts?.name ?? "");
    for (const going of goings) showIn(input(`going-${going}`), facts?.allowance[going] ?? "");
}

/** @param {string} key */
async function set(key) {
    const done = await apply({ do: "set", key, value: select(`set-${key}`).value });
    if (done && key === "scale") fit();
    update({});
}

export function startSettings() {
    onChange(draw);
    part("ruling").addEventListener("click", (event) => {
        const going = attributeAt(event, "data-going");
        if (!going) return;
        selectBase(attributeAt(event, "data-of"));
        update({ pane: "scene" });
        enqueue(() => input(`going-${going}`).focus());
    });
    bindBox(input("set-title"), (value) => ({ do: "set", key: "title", value }));
    for (const key of ["rules", "scale", "measure"]) onChanges({ [`set-${key}`]: () => set(key) });
    for (const going of goings) bindBox(input(`going-${going}`), (value) => ({ do: "allowance", going, value }));
}
