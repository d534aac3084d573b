#include "PixelLoops.h"

// For __GLIBC__, whose loader chooses among the versions of a function.
#include <stdlib.h>

#if defined(__x86_64__) && defined(__GLIBC__)
#define WIDEST __attribute__((target_clones("avx2", "default")))
#else
#define WIDEST
#endif

#define INLINE static inline __attribute__((always_inline))

// Rows are short, so an unrolled loop would leave most of each to its slow tail.
#define EACH_COLUMN(area) \
    _Pragma("clang loop vectorize_width(8) interleave_count(1)") for (ptrdiff_t x = 0; x < (area).width; x++)

// Each channel times share / 255, two channels at a time.
INLINE uint32_t scaled(uint32_t pixel, uint32_t share) {
    uint32_t even = (pixel & 0x00FF00FF) * share + 0x00800080;
    uint32_t odd = (pixel >> 8 & 0x00FF00FF) * share + 0x00800080;
    return ((even + (even >> 8 & 0x00FF00FF)) >> 8 & 0x00FF00FF) | ((odd + (odd >> 8 & 0x00FF00FF)) & 0xFF00FF00);
}

INLINE uint32_t over(uint32_t top, uint32_t bottom) { return top + scaled(bottom, ~top >> 24); }

WIDEST static void fill(PixelArea area, uint32_t ink) {
    typedef uint32_t CacheLine __attribute__((vector_size(64), aligned(4)));
    for (ptrdiff_t y = 0; y < area.height; y++) {
        uint32_t *row = area.first + y * area.stride;
        if (ink >> 24 < 255) {
            EACH_COLUMN(area) row[x] = over(ink, row[x]);
            continue;
        }
        ptrdiff_t x = 0;
        for (; x + 16 <= area.width; x += 16) {
            // Each row of a wide bitmap is on another page, where the processor does not look ahead by itself.
            __builtin_prefetch((const void *)((uintptr_t)(row + x) + 4 * area.stride * sizeof *row), 1);
            *(CacheLine *)(row + x) = (CacheLine){0} + ink;
        }
        for (; x < area.width; x++) row[x] = ink;
    }
}

WIDEST static void blend(PixelArea area, const uint32_t *restrict source, ptrdiff_t stride, uint32_t opacity) {
    for (ptrdiff_t y = 0; y < area.height; y++) {
        uint32_t *row = area.first + y * area.stride;
        if (opacity == 255) {
            EACH_COLUMN(area) row[x] = over(source[y * stride + x], row[x]);
        } else {
            EACH_COLUMN(area) row[x] = over(scaled(source[y * stride + x], opacity), row[x]);
        }
    }
}

WIDEST static void tint(PixelArea area, const uint32_t *restrict source, ptrdiff_t stride, uint32_t ink) {
    for (ptrdiff_t y = 0; y < area.height; y++) {
        uint32_t *row = area.first + y * area.stride;
        EACH_COLUMN(area) row[x] = over(scaled(ink, source[y * stride + x] >> 24), row[x]);
    }
}

WIDEST static void stencil(PixelArea area, const uint8_t *restrict coverage, ptrdiff_t stride, uint32_t ink) {
    for (ptrdiff_t y = 0; y < area.height; y++) {
        uint32_t *row = area.first + y * area.stride;
        EACH_COLUMN(area) row[x] = over(scaled(ink, coverage[y * stride + x]), row[x]);
    }
}

// The header declares plain functions, so that its users need not know that there are several versions.
void pixels_fill(PixelArea area, uint32_t ink) { fill(area, ink); }

void pixels_blend(PixelArea area, const uint32_t *source, ptrdiff_t stride, uint32_t opacity) {
    blend(area, source, stride, opacity);
}

void pixels_tint(PixelArea area, const uint32_t *source, ptrdiff_t stride, uint32_t ink) {
    tint(area, source, stride, ink);
}

void pixels_stencil(PixelArea area, const uint8_t *coverage, ptrdiff_t stride, uint32_t ink) {
    stencil(area, coverage, stride, ink);
}

void coverage_add(uint8_t *sum, ptrdiff_t stride, const uint8_t *source, ptrdiff_t width, ptrdiff_t height) {
    typedef uint8_t Bytes __attribute__((vector_size(16), aligned(1)));
    for (ptrdiff_t y = 0; y < height; y++) {
        for (ptrdiff_t x = 0; x < width; x += 16) {
            Bytes *place = (Bytes *)(sum + y * stride + x);
            *place = __builtin_elementwise_add_sat(*place, *(const Bytes *)(source + y * width + x));
        }
    }
}

WIDEST static void to_png_rows(uint8_t *rows, const uint32_t *source, ptrdiff_t width, ptrdiff_t height) {
    typedef uint32_t Unaligned __attribute__((aligned(1)));
    for (ptrdiff_t y = 0; y < height; y++, rows += 4 * width, source += width) {
        *rows++ = 0;
        uint32_t translucent = 0;
        for (ptrdiff_t x = 0; x < width; x++) {
            uint32_t pixel = source[x];
            ((Unaligned *)rows)[x] = (pixel & 0xFF00FF00) | (pixel >> 16 & 255) | (pixel & 255) << 16;
            translucent |= ((pixel >> 24) + 1) & 0xFE;
        }
        for (uint8_t *pixel = rows; translucent && pixel < rows + 4 * width; pixel += 4) {
            uint32_t alpha = pixel[3];
            if (alpha == 0 || alpha == 255) continue;
            for (int channel = 0; channel < 3; channel++) {
                uint32_t straight = (pixel[channel] * 255 + alpha / 2) / alpha;
                pixel[channel] = straight < 255 ? straight : 255;
            }
        }
    }
}

void pixels_to_png_rows(uint8_t *rows, const uint32_t *source, ptrdiff_t width, ptrdiff_t height) {
    to_png_rows(rows, source, width, height);
}
