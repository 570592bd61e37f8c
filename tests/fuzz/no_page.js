// Just enough of a page for the table's modules to load under Node.js.
const anything = new Proxy(function () {}, { get: () => anything, apply: () => anything, set: () => true });
globalThis.document = anything;
