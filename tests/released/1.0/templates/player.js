// Lets a reader step through or play the moves of each panel. It is not a module, because a browser will not load one
// from a folder.
(() => {
    "use strict";

    /**
     * Lengths are mm in the picture, with y down; angles are degrees clockwise.
     * @typedef {{base: Element, numbers: number[]}} Motion
     * @typedef {{words: string, motions: Motion[], undone: boolean}} Step
     */

    const stepMilliseconds = 800;
    const pauseMilliseconds = 250;
    const keepStill = matchMedia("(prefers-reduced-motion: reduce)");

    /**
     * Puts a base where it is after a fraction of its motion.
     * @param {Motion} motion
     * @param {number} fraction
     */
    function place({ base, numbers }, fraction) {
        const [x, y, facing, endX, endY, turn, aboutX, aboutY] = numbers;
        const turned = turn * fraction;
        base.setAttribute("transform", aboutX === undefined
            ? `translate(${x + (endX - x) * fraction} ${y + (endY - y) * fraction}) rotate(${facing + turned})`
            : `rotate(${turned} ${aboutX} ${aboutY}) translate(${x} ${y}) rotate(${facing})`);
        const name = base.querySelector("text");
        const upright = name?.getAttribute("transform")?.replace(/rotate.*/, `rotate(${-facing - turned})`);
        name?.setAttribute("transform", upright ?? "");
    }

    /**
     * @param {Element} panel
     * @returns {Step[]}
     */
    function readSteps(panel) {
        const bases = panel.querySelectorAll(".overlay > g");
        return [...panel.querySelectorAll("[data-motions]")].map((item) => ({
            words: item.textContent ?? "",
            undone: item.hasAttribute("data-undone"),
            motions: (item.getAttribute("data-motions") ?? "").split(";").map((text) => {
                const [index, ...numbers] = text.split(" ").map(Number);
                return { base: bases[index], numbers };
            }),
        }));
    }

    class Player {
        /**
         * @param {Element} panel
         * @param {Element} list The steps in words, which the controls replace.
         */
        constructor(panel, list) {
            this.panel = panel;
            this.steps = readSteps(panel);
            /** How many steps have been taken; -1 shows the finished figure. */
            this.taken = -1;
            this.playing = false;
            this.frame = 0;

            const controls = document.createElement("div");
            controls.className = "controls";
            controls.setAttribute("role", "group");
            controls.setAttribute("aria-label", "Step through the move");
            /** @type {(words: string, action: () => void) => HTMLButtonElement} */
            const button = (words, action) => {
                const element = controls.appendChild(document.createElement("button"));
                element.textContent = words;
                element.className = words.toLowerCase();
                element.addEventListener("click", action);
                return element;
            };
            this.playButton = button("Play", () => this.playOrPause());
            this.backButton = button("Back", () => this.back());
            button("Step", () => this.step());
            this.resetButton = button("Reset", () => this.jump(-1));
            this.status = controls.appendChild(document.createElement("output"));
            controls.addEventListener("keydown", (event) => this.press(event));
            list.replaceWith(controls);
            this.jump(-1);
        }

        /** @param {KeyboardEvent} event */
        press(event) {
            /** @type {Record<string, () => void>} */
            const actions = {
                ArrowRight: () => this.step(),
                ArrowLeft: () => this.back(),
                Home: () => this.jump(0),
                End: () => this.jump(this.steps.length),
                Escape: () => this.jump(-1),
            };
            if (!actions[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
            event.preventDefault();
            actions[event.key]();
        }

        /** From the finished figure to the start, through each step, and round to the figure again. */
        step() {
            this.jump(this.taken === this.steps.length ? -1 : this.taken + 1);
            if (this.taken > 0) this.animate(0);
        }

        back() {
            this.jump(Math.max(this.taken - 1, -1));
        }

        playOrPause() {
            if (this.playing) return this.jump(this.taken);
            this.jump(this.taken === this.steps.length ? 0 : Math.max(this.taken, 0));
            this.playing = true;
            this.animate(stepMilliseconds);
            this.describe();
        }

        /** @param {number} taken */
        jump(taken) {
            cancelAnimationFrame(this.frame);
            this.playing = false;
            this.taken = taken;
            this.draw(1);
            this.describe();
        }

        /**
         * Moves through the latest step, and on to the next if playing.
         * @param {number} skipped Milliseconds of it to leave out.
         */
        animate(skipped) {
            const start = performance.now() - skipped;
            const tick = () => {
                const elapsed = performance.now() - start;
                const time = keepStill.matches ? 1 : Math.min(elapsed / stepMilliseconds, 1);
                this.draw(time * time * (3 - 2 * time));
                if (elapsed < stepMilliseconds + pauseMilliseconds) {
                    this.frame = requestAnimationFrame(tick);
                } else if (this.playing && this.taken < this.steps.length) {
                    this.taken += 1;
                    this.describe();
                    this.animate(0);
                } else if (this.playing) {
                    this.jump(-1);
                }
            };
            tick();
        }

        /** @param {number} fraction Of the latest step. */
        draw(fraction) {
            for (const step of [...this.steps].reverse()) step.motions.forEach((motion) => place(motion, 0));
            this.steps.slice(0, Math.max(this.taken, 0)).forEach((step, index) => {
                const latest = index === this.taken - 1;
                if (latest || !step.undone) step.motions.forEach((motion) => place(motion, latest ? fraction : 1));
            });
        }

        describe() {
            const count = this.steps.length;
            this.panel.classList.toggle("stepping", this.taken >= 0);
            this.playButton.textContent = this.playing ? "Pause" : "Play";
            for (const button of [this.backButton, this.resetButton]) {
                // Not `disabled`, which would drop the keyboard's focus.
                button.setAttribute("aria-disabled", String(this.taken < 0));
            }
            if (this.taken > 0) {
                this.status.textContent = `Step ${this.taken} of ${count}. ${this.steps[this.taken - 1].words}`;
            } else {
                this.status.textContent = this.taken === 0 ? "Before the move" : `${count} step${count > 1 ? "s" : ""}`;
            }
        }
    }

    for (const panel of document.querySelectorAll(".panel")) {
        const list = panel.querySelector(".steps");
        if (list) new Player(panel, list);
    }
})();
