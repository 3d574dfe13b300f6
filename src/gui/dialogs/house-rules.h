/* The pack's house rules, with a row for each rule of each kind. A change applies at once. */
#pragma once

#include <adwaita.h>

#include "editor/document.h"

void pz_house_rules_present (GtkWindow *parent, PzDocument *document);
