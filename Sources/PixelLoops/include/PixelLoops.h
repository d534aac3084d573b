// Copies and blends rectangles of whole pixels, rounding exactly as Cairo does.
//
// Cairo takes longer to set such an operation up than to do it. These loops are in C so that they use the processor's
// widest registers, and stay quick in the debug builds that tests run in.
//
// A pixel is a premultiplied 0xAARRGGBB. Strides count elements, and may be negative.
#include <stddef.h>
#include <stdint.h>

/// A rectangle inside a bitmap.
typedef struct {
    uint32_t *_Nonnull first;
    ptrdiff_t stride;
    ptrdiff_t width;
    ptrdiff_t height;
} PixelArea;

/// Lays one colour over the area.
void pixels_fill(PixelArea area, uint32_t ink);

/// Lays other pixels over the area, faded by `opacity` / 255.
void pixels_blend(PixelArea area, const uint32_t *_Nonnull source, ptrdiff_t stride, uint32_t opacity);

/// Lays one colour over the area, through the alpha of other pixels.
void pixels_tint(PixelArea area, const uint32_t *_Nonnull source, ptrdiff_t stride, uint32_t ink);

/// Lays one colour over the area, through bytes of coverage.
void pixels_stencil(PixelArea area, const uint8_t *_Nonnull coverage, ptrdiff_t stride, uint32_t ink);

/// Adds rows of coverage, stopping at 255. `width` is a multiple of 16, and is also the source's stride.
void coverage_add(
    uint8_t *_Nonnull sum, ptrdiff_t stride, const uint8_t *_Nonnull source, ptrdiff_t width, ptrdiff_t height);

/// Writes each row as PNG has it unfiltered: a zero, then red, green, blue and alpha, not premultiplied.
void pixels_to_png_rows(uint8_t *_Nonnull rows, const uint32_t *_Nonnull source, ptrdiff_t width, ptrdiff_t height);
