// Finding and making the page's elements.

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function find(id, type) {
    const found = document.getElementById(id);
    if (!(found instanceof type)) throw new Error(`The page has no ${type.name} called ${id}.`);
    return found;
}

/** @param {string} id */
export const part = (id) => find(id, HTMLElement);
/** @param {string} id */
export const button = (id) => find(id, HTMLButtonElement);
/** @param {string} id */
export const input = (id) => find(id, HTMLInputElement);
/** @param {string} id */
export const select = (id) => find(id, HTMLSelectElement);

/** @typedef {Record<string, string | number | boolean>} Attributes */

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 */
function setAttributes(element, attributes) {
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
    return element;
}

/**
 * Strings among the children are always text, never markup.
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {...(Node | string)} children
 */
export function html(tag, attributes, ...children) {
    const element = setAttributes(document.createElement(tag), attributes);
    element.append(...children);
    return element;
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {...(Node | string)} children
 */
export function svg(tag, attributes, ...children) {
    const element = setAttributes(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);
    element.append(...children);
    return element;
}

/**
 * @param {Element} element
 * @param {string} words
 */
export function setText(element, words) {
    if (element.textContent !== words) element.textContent = words;
}

/** @param {Record<string, () => unknown>} actions By the id of a button. */
export function onClicks(actions) {
    for (const [id, action] of Object.entries(actions)) button(id).addEventListener("click", () => action());
}

/** @param {Record<string, () => unknown>} actions By the id of a list or a tick box. */
export function onChanges(actions) {
    for (const [id, action] of Object.entries(actions)) part(id).addEventListener("change", () => action());
}

/** @type {WeakMap<Element, string>} */
const lastBuiltFrom = new WeakMap();

/**
 * Refills an element only when its data has changed, and keeps the keyboard's focus on the child with the same
 * `data-key`.
 * @param {Element} parent
 * @param {unknown} data
 * @param {() => Node[]} build
 */
export function refill(parent, data, build) {
    const signature = JSON.stringify(data);
    if (lastBuiltFrom.get(parent) === signature) return;
    lastBuiltFrom.set(parent, signature);
    const focused = parent.contains(document.activeElement) && document.activeElement?.getAttribute("data-key");
    // Children that come out the same are left alone, which spares the browser most of the work of a drag.
    const [old, fresh] = [[...parent.childNodes], build()];
    if (old.length !== fresh.length) parent.replaceChildren(...fresh);
    else old.forEach((child, index) => child.isEqualNode(fresh[index]) || child.replaceWith(fresh[index]));
    const heir = focused && parent.querySelector(`[data-key="${CSS.escape(focused)}"]`);
    if (heir instanceof HTMLElement || heir instanceof SVGElement) heir.focus({ preventScroll: true });
}

/**
 * @param {HTMLSelectElement} list
 * @param {[string, string][]} options Each value with its words.
 * @param {string} chosen
 */
export function setOptions(list, options, chosen) {
    refill(list, options, () => options.map(([value, words]) => html("option", { value }, words)));
    if (list.value !== chosen) list.value = chosen;
}

/**
 * The value of an attribute on an event's target, or on the nearest element round it that has one.
 * @param {Event} event
 * @param {string} name
 */
export function attributeAt(event, name) {
    return (event.target instanceof Element && event.target.closest(`[${name}]`)?.getAttribute(name)) || "";
}
