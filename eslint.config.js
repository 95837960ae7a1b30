import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["static/vendor/", ".venv/", "build/", "data/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "max-lines": ["error", 300],
      "no-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { files: ["static/**"], languageOptions: { globals: { ...globals.browser, L: "readonly" } } },
  { files: ["tests/**", "benchmarks/**"], languageOptions: { globals: globals.node } },
];
