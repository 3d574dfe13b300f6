/* What a MathMaster cell or tile holds. A number or an operator is called a face. */
#pragma once

#include "core/grid.h"

#define PZ_MATH_MAX_NUMBER 9999

enum
{
  PZ_MATH_NO_CELL = PZ_TOKEN_EMPTY,
  PZ_MATH_BLANK,
  PZ_MATH_EQUALS,
  PZ_MATH_ADD,
  PZ_MATH_SUBTRACT,
  PZ_MATH_MULTIPLY,
  PZ_MATH_DIVIDE,
  PZ_MATH_REMAINDER,
  PZ_MATH_GCD,
  PZ_MATH_LCM,
  PZ_MATH_CHOOSE,
  PZ_MATH_PERM,
  PZ_MATH_LOG,
  PZ_MATH_DIFF,
  PZ_MATH_ZERO, /* and the numbers after it */

  PZ_MATH_FIRST_OPERATOR = PZ_MATH_ADD,
  PZ_MATH_LAST_OPERATOR = PZ_MATH_DIFF,
  PZ_MATH_N_TOKENS = PZ_MATH_ZERO + PZ_MATH_MAX_NUMBER + 1,
};

/* A set of operators, a bit for each. */
typedef guint PzMathOperators;

#define PZ_MATH_OPERATOR_BIT(token) (1U << (token))
#define PZ_MATH_BASIC_OPERATORS                                                 \
  (PZ_MATH_OPERATOR_BIT (PZ_MATH_ADD) | PZ_MATH_OPERATOR_BIT (PZ_MATH_SUBTRACT) \
   | PZ_MATH_OPERATOR_BIT (PZ_MATH_MULTIPLY) | PZ_MATH_OPERATOR_BIT (PZ_MATH_DIVIDE))

static inline gboolean
pz_math_is_operator (PzToken token)
{
  return token >= PZ_MATH_FIRST_OPERATOR && token <= PZ_MATH_LAST_OPERATOR;
}

static inline gboolean
pz_math_is_number (PzToken token)
{
  return token >= PZ_MATH_ZERO;
}

static inline gboolean
pz_math_is_face (PzToken token)
{
  return token >= PZ_MATH_FIRST_OPERATOR;
}

static inline PzToken
pz_math_number (guint value)
{
  return (PzToken) (PZ_MATH_ZERO + value);
}

static inline guint
pz_math_value (PzToken number)
{
  return number - PZ_MATH_ZERO;
}

/* As files spell it: "*", "gcd". */
void pz_math_append_token (GString *text, PzToken token);

/* As people see it: "×", "G". The second returns a new string. */
void pz_math_append_label (GString *text, PzToken token);
char *pz_math_label (PzToken token);

/* Reads every spelling of a token, in any letter case. */
gboolean pz_math_parse_token (const char *text, PzToken *token);

/* Sorts an array of PzToken: operators first, then numbers by value. */
void pz_math_sort_faces (GArray *faces);

/* Reads a set as people type it, "+,-" or "+ − ×", which names at least one. */
gboolean pz_math_operators_parse (const char *text, PzMathOperators *operators);

/* A new "+,-,*". */
char *pz_math_operators_spell (PzMathOperators operators);
