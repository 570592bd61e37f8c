// Cairo calls localeconv() for each number that it prints, and glibc fills in one shared structure at each call.
// Threads that draw at once then fight over that memory, which costs a quarter of their time. sponno never changes its
// locale, so this stands in for the function and asks glibc only once.
#include <dlfcn.h>

#include <clocale>

#ifdef __GLIBC__
extern "C" lconv* localeconv() noexcept {
    static lconv* const conventions = reinterpret_cast<lconv* (*)()>(dlsym(RTLD_NEXT, "localeconv"))();
    return conventions;
}
#endif
