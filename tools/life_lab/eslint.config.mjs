import js from "@eslint/js";
import globals from "globals";

// The scripts share one scope. Each declares what it takes in `/* global */` and what it offers in
// `/* exported */`, and the rules on undefined and unused names keep both lists true.
export default [
  js.configs.recommended,
  {
    files: ["js/*.js"],
    languageOptions: { sourceType: "script", globals: globals.browser },
    rules: {
      complexity: ["error", 12],
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      strict: ["error", "global"],
      "no-restricted-properties": [
        "error",
        { property: "innerHTML", message: "Pasted text must stay text: use textContent." },
      ],
    },
  },
];
