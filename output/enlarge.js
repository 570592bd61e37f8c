// A tap on a picture fills the window with it, at a size at which its lettering can be read.
(() => {
    "use strict";

    const words = document.currentScript?.dataset ?? {};

    /**
     * @param {HTMLElement} panel
     * @param {Element} picture
     * @param {number} across Where it was tapped, from 0 to 1.
     * @param {number} down
     */
    function enlarge(panel, picture, across, down) {
        const focused = document.activeElement;
        // It keeps the panel's place, so that the page does not move.
        const holder = document.createElement("div");
        holder.style.height = `${panel.offsetHeight}px`;
        const dialog = holder.appendChild(document.createElement("dialog"));
        dialog.className = "enlarged";
        panel.replaceWith(holder);
        const close = document.createElement("button");
        close.className = "button";
        close.textContent = words.close ?? "";
        close.autofocus = true;
        close.addEventListener("click", () => dialog.close());
        dialog.append(panel, close);
        dialog.addEventListener("close", () => {
            holder.replaceWith(panel);
            if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
        });
        dialog.showModal();
        const scroller = picture.parentElement;
        scroller?.scrollTo(
            across * scroller.scrollWidth - scroller.clientWidth / 2,
            down * scroller.scrollHeight - scroller.clientHeight / 2,
        );
    }

    for (const picture of document.querySelectorAll(".picture")) {
        const panel = picture.closest(".panel");
        if (!(panel instanceof HTMLElement && picture instanceof HTMLElement)) continue;
        picture.classList.add("enlargeable");
        const button = picture.appendChild(document.createElement("button"));
        button.className = "enlarge";
        button.title = words.enlarge ?? "";
        button.innerHTML = '<svg viewBox="0 0 16 16" width="16" height="16" fill="none" stroke="currentColor">' +
            '<path d="M9 1h6v6M15 1 1 15M1 9v6h6"/></svg>';
        picture.addEventListener("click", (event) => {
            // The end of selecting some lettering is a click too.
            if (getSelection()?.isCollapsed === false && picture.contains(getSelection()?.anchorNode ?? null)) return;
            const open = picture.closest("dialog");
            if (open) return open.close();
            const box = picture.getBoundingClientRect();
            if (event.composedPath().includes(button)) return enlarge(panel, picture, 0.5, 0.5);
            enlarge(panel, picture, (event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height);
        });
    }
})();
