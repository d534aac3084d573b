// SDL is opened when a window is, not linked: it brings some 50 libraries, which every command would wait for.
#include <SDL2/SDL.h>
#include <SDL2/SDL_syswm.h>
#include <dlfcn.h>
#include <sys/eventfd.h>

#define OB_SDL_FUNCTIONS(F) \
    F(ConvertPixels) F(CreateWindow) F(DestroyWindow) F(GetCurrentVideoDriver) F(GetError) F(GetHintBoolean) \
    F(GetWindowPosition) F(GetWindowSize) F(GetWindowSurface) F(GetWindowWMInfo) F(Init) F(PeepEvents) \
    F(PumpEvents) F(Quit) F(SetHint) F(SetWindowPosition) F(SetWindowSize) F(SetWindowTitle) F(ShowWindow) \
    F(StopTextInput) F(UpdateWindowSurfaceRects)

/// SDL's functions, without their prefix.
typedef struct {
#define OB_DECLARE(name) __typeof__(SDL_##name) *name;
    OB_SDL_FUNCTIONS(OB_DECLARE)
} SDLFunctions;

/// Returns the cause of a failure, or else NULL.
static inline const char *ob_sdl_load(SDLFunctions *functions) {
    void *library = dlopen("libSDL2-2.0.so.0", RTLD_LAZY);
    if (!library) return dlerror();
#define OB_LOAD(name) \
    if (!(functions->name = (__typeof__(functions->name))dlsym(library, "SDL_" #name))) return dlerror();
    OB_SDL_FUNCTIONS(OB_LOAD)
    return NULL;
}

static const int ob_sdl_centred = SDL_WINDOWPOS_CENTERED;

/// A function of a library that SDL has opened.
static inline void *ob_sdl_driver_function(const char *library, const char *name) {
    void *handle = dlopen(library, RTLD_LAZY);
    return handle ? dlsym(handle, name) : NULL;
}

/// The descriptor that becomes readable when the display server has events; -1 if there is none.
static inline int ob_sdl_connection(SDLFunctions functions, SDL_Window *window) {
    SDL_SysWMinfo info;
    SDL_VERSION(&info.version);
    if (!functions.GetWindowWMInfo(window, &info)) return -1;
#ifdef SDL_VIDEO_DRIVER_X11
    if (info.subsystem == SDL_SYSWM_X11) return ConnectionNumber(info.info.x11.display);
#endif
#ifdef SDL_VIDEO_DRIVER_WAYLAND
    if (info.subsystem == SDL_SYSWM_WAYLAND) {
        int (*get)(void *) = (int (*)(void *))ob_sdl_driver_function("libwayland-client.so.0", "wl_display_get_fd");
        if (get) return get(info.info.wl.display);
    }
#endif
    return -1;
}

/// The X server's resource settings, one a line; NULL if there are none.
static inline const char *ob_sdl_x_resources(SDLFunctions functions, SDL_Window *window) {
#ifdef SDL_VIDEO_DRIVER_X11
    SDL_SysWMinfo info;
    SDL_VERSION(&info.version);
    if (functions.GetWindowWMInfo(window, &info) && info.subsystem == SDL_SYSWM_X11) {
        char *(*get)(void *) = (char *(*)(void *))ob_sdl_driver_function("libX11.so.6", "XResourceManagerString");
        if (get) return get(info.info.x11.display);
    }
#endif
    return NULL;
}
