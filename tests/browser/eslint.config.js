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
const inComponents = [
  ...state,
  { selector: "MemberExpression[property.name=/^(ownerDocument|defaultView)$/]", message: page[0].message },
];

/** A word with a capital, two words in a row, or a word that is spaced to follow something. */
const wording = /(^|\s)[A-Z][a-z]+\b|[a-z] [a-z]{2}|^ [a-z]{2}/;
/** Keys and values of protocols that look like it. */
const lookalikes = /^(Enter|Escape|Backspace|Files|Bearer |Name|\sFrame:|development card)$|^.data-|^screen and /;
const classesAndWants = "Property[key.name=/^(class|want)$/] *";
const sentences = [
  ["Literal", "value"],
  ["TemplateElement", "value.cooked"],
].map(([node, text]) => ({
  selector: `${node}[${text}=${wording}]:not([${text}=${lookalikes}], ${classesAndWants})`,
  message: "Words for people belong in phrases.js.",
}));

/** These stand for something of which a page has only one. */
const plumbing = [
  "web/{main,address,device,dom,memory,tournament-store}.js",
  "web/play/{main,links,memory,reload,theme}.js",
];
const callers = ["web/library.js", "web/play/host.js", "web/site/**"];
const worded = [
  "web/**/phrases.js",
  // The npm package has it without the phrases.
  "web/board.js",
  // These are no modules, so they import nothing.
  "web/play/reload.js",
  "web/site/service-worker.js",
];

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
      "no-restricted-syntax": ["error", ...inComponents],
    },
  },
  // A later list for a rule replaces an earlier one, so each of these is whole.
  { files: [...plumbing, ...callers], ignores: worded, rules: { "no-restricted-syntax": ["error", ...sentences] } },
  {
    files: ["web/**"],
    ignores: [...plumbing, ...callers, ...worded],
    rules: { "no-restricted-syntax": ["error", ...inComponents, ...sentences] },
  },
  { files: ["tests/**", "bindings/js/{build.js,bench.js,test/**}"], languageOptions: { globals: globals.node } },
];
