import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    files: ["tests/**/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  {
    files: ["assets/web/embed/*.js"],
    languageOptions: { globals: globals.browser },
  },
  {
    // These share one scope, so only the type checker can tell which names exist and are used.
    files: ["assets/web/*.js"],
    languageOptions: { sourceType: "script" },
    rules: {
      "no-undef": "off",
      "no-unused-vars": ["error", { vars: "local" }],
      "no-empty": ["error", { allowEmptyCatch: true }],
    },
  },
];
