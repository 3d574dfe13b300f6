#include "formats/game/syntax/lexer.h"

#include <string.h>

/* A language shows itself early, and the rest of a large file is data. */
#define TELLING_BYTES 16384

/* It has "final" too, but another way to escape a character by its number. */
#define SWIFT "^import [A-Z]\\w+\\r?$|\\bstatic let |\\bfunc "

/* Code that was copied from a web page has these, and fences of backticks. */
#define NO_BREAK_SPACE "\xc2\xa0"

static gboolean
shows (const PzTree *tree, const char *pattern)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);

  return g_regex_match_full (regex, tree->text, MIN (tree->length, TELLING_BYTES), 0, 0, NULL,
                             NULL);
}

PzLexer
pz_lexer_start (PzTree *tree)
{
  PzLexer lexer = { tree, TRUE, TRUE, PZ_LEXEME_COMMA, .span.to = tree->root->start };

  if (tree->syntax != PZ_SYNTAX_SOURCE)
    return lexer;
  lexer.has_slash_comments = !shows (tree, "^\\s*(def \\w+\\(|from [\\w.]+ import )");
  lexer.has_hash_comments = !lexer.has_slash_comments || !shows (tree, "^[^#\\n]*;\\r?$|<script");
  tree->interpolates = lexer.has_slash_comments
                       && shows (tree, "^[\\w ]*\\b(val|final|const) |^import '|<script")
                       && !shows (tree, SWIFT);
  return lexer;
}

static const char *
skip_past (const char *at, const char *closing)
{
  for (; *at != '\0'; at++)
    if (*at == *closing && strncmp (at, closing, strlen (closing)) == 0)
      return at + strlen (closing);
  return at;
}

static const char *
skip_space (PzLexer *lexer, const char *at)
{
  for (;;)
    if (g_ascii_isspace (*at))
      {
        lexer->starts_line |= *at == '\n' || *at == '\r';
        at++;
      }
    else if (strncmp (at, NO_BREAK_SPACE, 2) == 0)
      at += 2;
    else if (at[0] == '/' && at[1] == '*')
      at = skip_past (at + 2, "*/");
    else if ((at[0] == '/' && at[1] == '/' && lexer->has_slash_comments)
             || (at[0] == '#' && lexer->has_hash_comments)
             || (lexer->starts_line
                 && (at[0] == '%' || strncmp (at, "-- ", 3) == 0 || strncmp (at, "```", 3) == 0)))
      at += strcspn (at, "\r\n");
    else
      return at;
}

static gboolean
is_word_part (char character)
{
  return g_ascii_isalnum (character) || character == '_' || character == '.' || character == '$'
         || (character & 0x80) != 0;
}

/* The end of the string at @at, or NULL where a quote starts none. */
static const char *
scan_string (PzNode *span, const char *at)
{
  const guint prefix = *at != '\0' && strchr ("rRbfu@$", *at) != NULL;
  const char *quote = at + prefix;
  const gboolean is_raw = prefix > 0 && strchr ("rR@", *at) != NULL;
  guint quotes;

  if (*quote != '"' && *quote != '\'' && *quote != '`')
    return NULL;
  quotes = quote[1] == *quote && quote[2] == *quote && *quote != '`' ? 3 : 1;

  for (const char *end = quote + quotes; *end != '\0'; end++)
    if (*end == '\\' && !is_raw && end[1] != '\0')
      end++;
    else if (*end == *quote && strncmp (end, quote, quotes) == 0)
      {
        span->open = (prefix + quotes) & 0xf;
        span->close = quotes & 0xf;
        span->quoting = is_raw ? PZ_QUOTING_RAW : PZ_QUOTING_BACKSLASH;
        return end + quotes;
      }
    else if (*end == '\n' && quotes == 1 && *quote != '`' && *at != '@')
      break;
  return NULL;
}

/* A regular expression may hold quotes and brackets without their partners. */
static const char *
skip_pattern (const char *at)
{
  gboolean in_class = FALSE;

  for (const char *end = at + 1; *end != '\0' && *end != '\n' && end < at + 200; end++)
    if (*end == '\\' && end[1] != '\0')
      end++;
    else if (*end == '/' && !in_class)
      return end + 1;
    else
      in_class = *end == '[' || (in_class && *end != ']');
  return at + 1;
}

static const char *
scan_sign (PzLexer *lexer, const char *at, gboolean after_value)
{
  lexer->type = PZ_LEXEME_OTHER;
  if (strchr ("[{(", *at) != NULL)
    lexer->type = PZ_LEXEME_OPEN;
  else if (strchr ("]})", *at) != NULL)
    lexer->type = PZ_LEXEME_CLOSE;
  else if (*at == ',' || *at == ';')
    lexer->type = PZ_LEXEME_COMMA;
  else if (*at == '/' && !after_value && at[1] != ',' && at[1] != '>' && at[1] != ' ')
    return skip_pattern (at);
  else if (strchr ("=:!<+-*", *at) != NULL && (at[1] == '=' || (*at == ':' && at[1] == ':')))
    return at + 2;
  else if (*at == ':' || (*at == '=' && at[1] == '>'))
    {
      lexer->type = PZ_LEXEME_COLON;
      return at + 1 + (*at == '=');
    }
  else if (*at == '=')
    lexer->type = PZ_LEXEME_ASSIGN;
  return at + 1;
}

void
pz_lexer_advance (PzLexer *lexer)
{
  const char *text = lexer->tree->text;
  const char *before = text + lexer->span.to;
  const gboolean after_value = lexer->type == PZ_LEXEME_WORD || lexer->type == PZ_LEXEME_STRING
                               || lexer->type == PZ_LEXEME_CLOSE
                               || (before > text && before[-1] == '<');
  PzNode *span = &lexer->span;
  const char *at;
  const char *end;

  lexer->starts_line = span->to == lexer->tree->root->start;
  at = skip_space (lexer, before);
  lexer->touches = at == before;
  *span = (PzNode){ .from = (guint) (at - text) };
  lexer->type = PZ_LEXEME_STRING;
  end = scan_string (span, at);

  if (*at == '\0' || lexer->tree->fault != NULL)
    {
      lexer->type = PZ_LEXEME_END;
      end = at;
    }
  else if (end == NULL && (is_word_part (*at) || (*at == '-' && g_ascii_isdigit (at[1]))))
    {
      lexer->type = PZ_LEXEME_WORD;
      for (end = at + 1; is_word_part (*end);)
        end++;
    }
  else if (end == NULL)
    end = scan_sign (lexer, at, after_value);

  span->to = (guint) (end - text);
  span->start = span->from + span->open;
  span->end = span->to - span->close;
}
