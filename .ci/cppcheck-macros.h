/* What cppcheck's own description of GLib lacks, and without which it cannot parse the sources. */

#define g_autoptr(type) type *
#define g_autofree
#define g_auto(type) type
#define G_GNUC_PRINTF(format, arguments)
#define G_DEFINE_AUTOPTR_CLEANUP_FUNC(type, function)
#define G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(type, function)
#define G_DEFINE_FINAL_TYPE(type, prefix, parent)
#define G_DEFINE_FINAL_TYPE_WITH_CODE(type, prefix, parent, code)
#define G_DECLARE_FINAL_TYPE(type, prefix, module, name, parent) typedef struct _##type type;

/* From the real ones it infers wrong bounds, and then calls loops dead. */
#undef MIN
#undef MAX
#define MIN(a, b) smaller (a, b)
#define MAX(a, b) larger (a, b)
