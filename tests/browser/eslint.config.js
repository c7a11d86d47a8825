import js from "@eslint/js";
import globals from "globals";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      "no-restricted-properties": ["error", ...markup.map((property) => ({ property, message: "Users' text stays text." }))],
    },
  },
  {
    files: ["web/**"],
    ignores: ["**/library.js", "**/host.js", "web/site/**"],
    rules: { "no-restricted-globals": ["error", { name: "fetch", message: "Only library.js and host.js call the server." }] },
  },
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
];
