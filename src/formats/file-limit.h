/* The size of the largest file that is read or written. */
#pragma once

#include <glib.h>

#define PZ_MAX_FILE_MEBIBYTES 64U
#define PZ_MAX_FILE_SIZE ((gsize) PZ_MAX_FILE_MEBIBYTES * 1024 * 1024)
