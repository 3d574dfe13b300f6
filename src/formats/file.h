/* Files, read within the size limit and replaced without risk. All of these block. */
#pragma once

#include <gio/gio.h>

#include "formats/spool.h"

/* The contents of @file, or PZ_ERROR_LIMIT if it is larger than PZ_MAX_FILE_SIZE. The error does
 * not name the file. @etag may be NULL, and is set to a new string or NULL. */
GBytes *pz_file_load (GFile *file, char **etag, GCancellable *cancellable, GError **error);
GBytes *pz_file_load_standard_input (GCancellable *cancellable, GError **error);

/* A new array of the GFile in @folder, ordered by the bytes of their names. Subfolders are among
 * them; hidden files, backups, devices and links to folders are not. */
GPtrArray *pz_file_list (GFile *folder, GCancellable *cancellable, GError **error);

/* A new string that is equal for all the names of one file, whatever links or grants of the
 * document portal they pass through. Writing the file may change it. */
char *pz_file_identity (GFile *file);

/* Puts @contents in place of @file all at once, so that a failure leaves the old file whole. It
 * keeps permissions, an ACL and symbolic links, and simply writes to a device or a pipe.
 *
 * Fails with G_IO_ERROR_WRONG_ETAG if @expected_etag is given and the file has since changed.
 * @new_etag may be NULL, and is set to a new string or NULL. The error names the file. */
gboolean pz_file_replace (GFile *file, GBytes *contents, const char *expected_etag, char **new_etag,
                          GCancellable *cancellable, GError **error);

/* The same for a local @file. */
gboolean pz_file_replace_from_spool (GFile *file, const PzSpool *spool, GError **error);
