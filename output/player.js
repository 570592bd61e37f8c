// Lets a reader step through or play the moves of each panel. It is not a module, because a browser will not load one
// from a folder.
(() => {
    "use strict";

    /**
     * Lengths are mm in the picture, with y down; angles are degrees clockwise.
     * @typedef {{base: Element, numbers: number[], length: number}} Motion
     * @typedef {object} Step
     * @property {string} words
     * @property {Motion[][]} tracks For each base that moves, its motions in order.
     * @property {string | null} undone Names the move that it is part of, if that is taken back afterwards.
     * @property {Element | undefined} wrong
     * @property {Element | undefined} removes
     */

    /** @type {Record<string, string>} */
    const words = JSON.parse(document.querySelector("[data-words]")?.getAttribute("data-words") ?? "{}");
    const stepMilliseconds = 800;
    const pauseMilliseconds = 250;
    const wrongMilliseconds = 1800;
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
     * @param {string} key
     * @param {Record<string, string | number>} values
     */
    function say(key, values) {
        return words[key].replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
    }

    /**
     * Puts a base where it is after a fraction of several motions, at an even speed.
     * @param {Motion[]} track
     * @param {number} fraction
     */
    function placeAlong(track, fraction) {
        let left = fraction * track.reduce((sum, motion) => sum + motion.length, 0);
        for (const motion of track) {
            place(motion, Math.min(left / motion.length, 1));
            left -= motion.length;
            if (left <= 0) break;
        }
    }

    /**
     * @param {Element} panel
     * @returns {Step[]}
     */
    function readSteps(panel) {
        const bases = panel.querySelectorAll(".overlay > g");
        return [...panel.querySelectorAll("[data-motions]")].map((item) => {
            /** @type {Map<number, Motion[]>} */
            const tracks = new Map();
            for (const text of (item.getAttribute("data-motions") ?? "").split(";")) {
                const [index, ...numbers] = text.split(" ").map(Number);
                const [x, y, , endX, endY, turn] = numbers;
                // A turn on the spot takes time too.
                const length = Math.hypot(endX - x, endY - y) + Math.abs(turn) / 4 + 0.01;
                tracks.set(index, [...tracks.get(index) ?? [], { base: bases[index], numbers, length }]);
            }
            return {
                words: item.textContent ?? "",
                tracks: [...tracks.values()],
                undone: item.getAttribute("data-undone"),
                wrong: bases[Number(item.getAttribute("data-wrong") ?? -1)],
                removes: bases[Number(item.getAttribute("data-removes") ?? -1)],
            };
        });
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
            /** Milliseconds into the latest step. */
            this.elapsed = stepMilliseconds;
            this.frame = 0;

            const controls = document.createElement("div");
            controls.className = "controls";
            controls.setAttribute("role", "group");
            controls.setAttribute("aria-label", words.controls);
            /** @type {(name: string, action: () => void) => HTMLButtonElement} */
            const button = (name, action) => {
                const element = controls.appendChild(document.createElement("button"));
                element.textContent = words[name];
                element.className = name;
                element.addEventListener("click", action);
                return element;
            };
            this.playButton = button("play", () => this.playOrPause());
            this.backButton = button("back", () => this.back());
            button("step", () => this.step());
            this.resetButton = button("reset", () => this.jump(-1));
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

        /** The finished figure shows the end, so one step back from it is the last step's start. */
        back() {
            this.jump(Math.max((this.taken < 0 ? this.steps.length : this.taken) - 1, 0));
        }

        playOrPause() {
            cancelAnimationFrame(this.frame);
            if (this.playing) {
                this.playing = false;
            } else {
                const finished = this.taken === this.steps.length && this.elapsed >= stepMilliseconds;
                if (this.taken < 0 || finished) this.jump(0);
                this.playing = true;
                this.animate(this.elapsed);
            }
            this.describe();
        }

        /** @param {number} taken */
        jump(taken) {
            cancelAnimationFrame(this.frame);
            this.playing = false;
            this.taken = taken;
            this.elapsed = stepMilliseconds;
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
                this.elapsed = performance.now() - start;
                const time = keepStill.matches ? 1 : Math.min(this.elapsed / stepMilliseconds, 1);
                this.draw(time * time * (3 - 2 * time));
                const pause = this.steps[this.taken - 1]?.wrong ? wrongMilliseconds : pauseMilliseconds;
                if (this.elapsed < stepMilliseconds + pause) {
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
            for (const step of [...this.steps].reverse()) {
                step.tracks.forEach((track) => placeAlong(track, 0));
                step.removes?.removeAttribute("opacity");
                step.wrong?.classList.remove("wrong");
            }
            this.steps.slice(0, Math.max(this.taken, 0)).forEach((step, index) => {
                const latest = index === this.taken - 1;
                if (step.undone !== null && step.undone !== this.steps[this.taken - 1].undone) return;
                step.tracks.forEach((track) => placeAlong(track, latest ? fraction : 1));
                step.removes?.setAttribute("opacity", String(latest ? 1 - fraction : 0));
                if (latest) step.wrong?.classList.add("wrong");
            });
        }

        describe() {
            const total = this.steps.length;
            const step = this.steps[this.taken - 1];
            this.panel.classList.toggle("stepping", this.taken >= 0);
            this.playButton.textContent = this.playing ? words.pause : words.play;
            // Not `disabled`, which would drop the keyboard's focus.
            this.backButton.setAttribute("aria-disabled", String(this.taken === 0));
            this.resetButton.setAttribute("aria-disabled", String(this.taken < 0));
            this.status.classList.toggle("wrong", Boolean(step?.wrong));
            if (step) {
                this.status.textContent = say("progress", { number: this.taken, total, words: step.words });
            } else if (this.taken === 0) {
                this.status.textContent = words.before;
            } else {
                this.status.textContent = say(total === 1 ? "steps.one" : "steps.many", { count: total });
            }
        }
    }

    for (const panel of document.querySelectorAll(".panel")) {
        const list = panel.querySelector(".steps");
        if (list) new Player(panel, list);
    }
})();
