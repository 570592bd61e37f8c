// Linked into every program of a sanitized build. Fontconfig keeps its lists as offsets rather than pointers, so
// LeakSanitizer takes patterns that are still in use for lost.

extern "C" const char* __lsan_default_suppressions() { return "leak:libfontconfig\n"; }
extern "C" const char* __lsan_default_options() { return "print_suppressions=0"; }
