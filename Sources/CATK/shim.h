#include <atk/atk.h>
#include <dlfcn.h>

// Swift cannot call variadic functions.

static inline void ob_atk_emit(AtkObject *object, const char *signal) { g_signal_emit_by_name(object, signal); }

static inline void ob_atk_emit_child(AtkObject *parent, const char *signal, guint index, AtkObject *child) {
    g_signal_emit_by_name(parent, signal, index, child);
}

static inline void ob_atk_emit_bounds(AtkObject *object, AtkRectangle bounds) {
    g_signal_emit_by_name(object, "bounds-changed", &bounds);
}

// The bridge is opened when a window is, not linked, so that other commands need not wait for D-Bus to load.

static inline void *ob_atk_bridge_function(const char *name) {
    void *library = dlopen("libatk-bridge-2.0.so.0", RTLD_LAZY);
    return library ? dlsym(library, name) : NULL;
}

/// Returns whether there is an accessibility bus to talk to.
static inline _Bool ob_atk_bridge_start(void) {
    int (*start)(int *, char ***) = (int (*)(int *, char ***))ob_atk_bridge_function("atk_bridge_adaptor_init");
    return start && start(NULL, NULL) == 0;
}
