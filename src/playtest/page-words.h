#pragma once

#include "core/page.h"

/* The messages of the page that belong to no kind. */
extern const PzPageWord pz_page_words[];
