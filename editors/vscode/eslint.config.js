import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
  { ignores: ["media/**"], languageOptions: { globals: globals.node } },
  { files: ["media/**"], languageOptions: { globals: { ...globals.browser, acquireVsCodeApi: "readonly" } } },
];
