import js from "@eslint/js";
import globals from "globals";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

const server = [{ name: "fetch", message: "Only library.js and host.js call the server." }];
const page = [
  "document",
  "window",
  "self",
  "globalThis",
  "top",
  "parent",
  "location",
  "history",
  "localStorage",
  "sessionStorage",
  "matchMedia",
  "addEventListener",
  "innerWidth",
  "innerHeight",
].map((name) => ({ name, message: "A component is given its element and what it needs." }));
const state = ["", "ExportNamedDeclaration > "]
  .flatMap((exported) => [
    `Program > ${exported}VariableDeclaration[kind!="const"]`,
    `Program > ${exported}VariableDeclaration > VariableDeclarator > NewExpression[callee.name=/^(Map|Set|EventTarget)$/]`,
  ])
  .map((selector) => ({ selector, message: "State belongs in a component's closure." }));

/** These stand for something of which a page has only one. */
const plumbing = [
  "web/{main,address,device,dom,memory,tournament-store}.js",
  "web/play/{main,links,memory,reload,theme}.js",
];
const callers = ["web/library.js", "web/play/host.js", "web/site/**"];

export default [
  { ignores: ["bindings/js/dist"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...markup.map((property) => ({ property, message: "Users' text stays text." })),
      ],
    },
  },
  { files: plumbing, rules: { "no-restricted-globals": ["error", ...server] } },
  {
    files: ["web/**"],
    ignores: [...plumbing, ...callers],
    rules: {
      "no-restricted-globals": ["error", ...server, ...page],
      "no-restricted-syntax": [
        "error",
        ...state,
        { selector: "MemberExpression[property.name=/^(ownerDocument|defaultView)$/]", message: page[0].message },
      ],
    },
  },
  { files: ["tests/**", "bindings/js/{build.js,bench.js,test/**}"], languageOptions: { globals: globals.node } },
];
