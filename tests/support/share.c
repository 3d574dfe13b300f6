#include "support/share.h"

G_DECLARE_FINAL_TYPE (ShareStream, share_stream, SHARE, STREAM, GFileOutputStream)
G_DECLARE_FINAL_TYPE (ShareFile, share_file, SHARE, FILE, GObject)

struct _ShareFile
{
  GObject parent_instance;
  GFile *local;
  gsize room;
};

struct _ShareStream
{
  GFileOutputStream parent_instance;
  GOutputStream *local;
  gsize room;
};

static void implement_file (GFileIface *iface);

G_DEFINE_TYPE (ShareStream, share_stream, G_TYPE_FILE_OUTPUT_STREAM)
G_DEFINE_TYPE_WITH_CODE (ShareFile, share_file, G_TYPE_OBJECT,
                         G_IMPLEMENT_INTERFACE (G_TYPE_FILE, implement_file))

static gssize
write_some (GOutputStream *stream, const void *data, gsize count, GCancellable *cancellable,
            GError **error)
{
  ShareStream *self = SHARE_STREAM (stream);

  count = MIN (count, self->room);
  self->room -= count;
  if (count > 0)
    return g_output_stream_write (self->local, data, count, cancellable, error);
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE, "The share is full");
  return -1;
}

static gboolean
close_stream (GOutputStream *stream, GCancellable *cancellable, GError **error)
{
  g_autoptr (GOutputStream) local = SHARE_STREAM (stream)->local;

  return g_output_stream_close (local, cancellable, error);
}

static void
share_stream_class_init (ShareStreamClass *klass)
{
  G_OUTPUT_STREAM_CLASS (klass)->write_fn = write_some;
  G_OUTPUT_STREAM_CLASS (klass)->close_fn = close_stream;
}

static void
share_stream_init (ShareStream *self)
{
}

static GFile *
local_of (GFile *file)
{
  return SHARE_FILE (file)->local;
}

/* Takes @local. */
static GFile *
wrap (GFile *local, gsize room)
{
  ShareFile *self = g_object_new (share_file_get_type (), NULL);

  self->local = local;
  self->room = room;
  return G_FILE (self);
}

GFile *
share_file_new (const char *path, gsize room)
{
  return wrap (g_file_new_for_path (path), room);
}

static gboolean
is_native (GFile *file)
{
  return FALSE;
}

static char *
get_parse_name (GFile *file)
{
  return g_file_get_parse_name (local_of (file));
}

static GFile *
get_parent (GFile *file)
{
  return wrap (g_file_get_parent (local_of (file)), SHARE_FILE (file)->room);
}

static GFile *
resolve (GFile *file, const char *path)
{
  return wrap (g_file_resolve_relative_path (local_of (file), path), SHARE_FILE (file)->room);
}

static GFileInfo *
query_info (GFile *file, const char *attributes, GFileQueryInfoFlags flags,
            GCancellable *cancellable, GError **error)
{
  return g_file_query_info (local_of (file), attributes, flags, cancellable, error);
}

static gboolean
set_attribute (GFile *file, const char *name, GFileAttributeType type, gpointer value,
               GFileQueryInfoFlags flags, GCancellable *cancellable, GError **error)
{
  return g_file_set_attribute (local_of (file), name, type, value, flags, cancellable, error);
}

static GFileOutputStream *
replace (GFile *file, const char *etag, gboolean backup, GFileCreateFlags flags,
         GCancellable *cancellable, GError **error)
{
  ShareStream *stream = g_object_new (share_stream_get_type (), NULL);

  stream->local =
      G_OUTPUT_STREAM (g_file_replace (local_of (file), etag, backup, flags, cancellable, error));
  stream->room = SHARE_FILE (file)->room;
  return G_FILE_OUTPUT_STREAM (stream);
}

static gboolean
move (GFile *from, GFile *to, GFileCopyFlags flags, GCancellable *cancellable,
      GFileProgressCallback progress, gpointer data, GError **error)
{
  return g_file_move (local_of (from), local_of (to), flags, cancellable, progress, data, error);
}

static gboolean
delete_file (GFile *file, GCancellable *cancellable, GError **error)
{
  return g_file_delete (local_of (file), cancellable, error);
}

static void
implement_file (GFileIface *iface)
{
  iface->is_native = is_native;
  iface->get_parse_name = get_parse_name;
  iface->get_parent = get_parent;
  iface->resolve_relative_path = resolve;
  iface->query_info = query_info;
  iface->set_attribute = set_attribute;
  iface->replace = replace;
  iface->move = move;
  iface->delete_file = delete_file;
}

static void
finalize (GObject *object)
{
  g_object_unref (SHARE_FILE (object)->local);
  G_OBJECT_CLASS (share_file_parent_class)->finalize (object);
}

static void
share_file_class_init (ShareFileClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
}

static void
share_file_init (ShareFile *self)
{
}
