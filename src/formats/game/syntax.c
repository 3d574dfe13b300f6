#include "formats/game/syntax.h"

#include "formats/game/syntax/parsers.h"

PzTree *
pz_syntax_parse (const char *text, gsize length, PzSyntax syntax, const char *separator)
{
  static void (*const parsers[PZ_N_SYNTAXES]) (PzTree * tree) = {
    [PZ_SYNTAX_JSON] = pz_parse_json,     [PZ_SYNTAX_JSON_LINES] = pz_parse_source,
    [PZ_SYNTAX_SOURCE] = pz_parse_source, [PZ_SYNTAX_XML] = pz_parse_xml,
    [PZ_SYNTAX_GRIDS] = pz_parse_grids,   [PZ_SYNTAX_RECORDS] = pz_parse_records,
    [PZ_SYNTAX_TUPLES] = pz_parse_tuples,
  };
  PzTree *tree = pz_tree_new (text, length, syntax, separator != NULL ? separator : "");

  parsers[syntax](tree);
  return tree;
}
