// Follows one mouse, pen or finger from press to release.

/**
 * @typedef {object} Drag
 * @property {(event: PointerEvent) => void} move
 * @property {() => void} [drop]
 * @property {() => void} [cancel]
 * @property {() => void} [tap] In place of the others, if it never left the spot.
 */

/**
 * Pixels that a hand may wander during a click or a tap.
 * @param {PointerEvent} press
 */
export const slack = (press) => (press.pointerType === "mouse" ? 5 : 12);

/** @type {(() => void) | null} */
let cancelCurrent = null;

/** @returns {boolean} Whether there was a drag to cancel. */
export function cancelDrag() {
    const cancel = cancelCurrent;
    cancel?.();
    return cancel !== null;
}

/**
 * @param {PointerEvent} press
 * @param {Drag} drag
 */
export function follow(press, drag) {
    cancelDrag();
    const listening = new AbortController();
    let moved = false;

    /** @param {(() => void) | undefined} action */
    function end(action) {
        listening.abort();
        cancelCurrent = null;
        action?.();
    }

    /**
     * @param {"pointermove" | "pointerup" | "pointercancel"} type
     * @param {(event: PointerEvent) => void} listener
     */
    function on(type, listener) {
        addEventListener(type, (event) => event.pointerId === press.pointerId && listener(event), listening);
    }

    on("pointermove", (event) => {
        moved ||= Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > slack(press);
        if (moved) drag.move(event);
    });
    on("pointerup", () => end(moved ? drag.drop : drag.tap));
    on("pointercancel", cancelDrag);
    cancelCurrent = () => end(drag.cancel);
}
