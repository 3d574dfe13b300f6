// The linter's settings for the scripts of the playable page, and for those in this folder.
"use strict";

const { configs } = require("@eslint/js");

module.exports = [
  configs.recommended,
  {
    languageOptions: { sourceType: "script" },
    rules: {
      // The page's scripts share one scope, which only the type checker sees whole.
      "no-undef": "off",
      "no-unused-vars": ["error", { vars: "local" }],
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      // Users' text stays text.
      "no-eval": "error",
      "no-restricted-properties": [
        "error",
        { property: "innerHTML" },
        { property: "outerHTML" },
        { property: "insertAdjacentHTML" },
      ],
    },
  },
];
