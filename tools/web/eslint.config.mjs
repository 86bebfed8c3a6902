import js from "@eslint/js";
import globals from "globals";

const pages = ["grader/report/assets/*.js"];

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "no-shadow": "error" } },
  { files: pages, languageOptions: { globals: globals.browser } },
  { ignores: pages, languageOptions: { globals: globals.node } },
  { files: ["grader/runner/**/*.js"], languageOptions: { sourceType: "commonjs" } },
];
