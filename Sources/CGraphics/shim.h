// One module for all of these: they include each other's headers, which separate modules would each claim.
#include <cairo-svg.h>
#include <cairo.h>
#include <fontconfig/fontconfig.h>
#include <gdk-pixbuf/gdk-pixbuf.h>
#include <hb.h>
#include <libdeflate.h>
#include <librsvg/rsvg.h>
#include <pango/pangocairo.h>
#include <pango/pangofc-fontmap.h>
#include <stdio.h>

// After stdio.h, which it needs and does not include.
#include <hyphen.h>
