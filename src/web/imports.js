// For Emscripten's linker: the functions that worker.h declares. The `host` is made in templates/web/worker.js.

mergeInto(LibraryManager.library, {
    copy_from_worker: function (to) {
        HEAPU8.set(Module["host"].held, to);
    },
    reply_to_worker: function (from, size) {
        Module["host"].held = HEAPU8.slice(from, from + size);
    },
    width_in_worker: function (from, size, bold, italic, mono) {
        return Module["host"].width(HEAPU8.slice(from, from + size), bold, italic, mono);
    },
    segment_in_worker: function (from, size, words) {
        return Module["host"].segment(HEAPU8.slice(from, from + size), words);
    },
});
