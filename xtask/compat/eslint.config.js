import { globals, methods, properties, syntax } from "./missing.js";

/** Each is polyfilled, or used only where it is found. */
const OPTIONAL = ["ClipboardItem", "Segmenter", "dispose", "share"];

const message = "A browser on the browserslist lacks this.";
/** @param {string[]} names */
const required = (names) => [...new Set(names)].filter((name) => !OPTIONAL.includes(name));

export default [
  {
    // The bundler rewrites newer syntax. Any that it leaves fails to parse.
    languageOptions: { ecmaVersion: 2022 },
    rules: {
      "no-restricted-globals": ["error", ...required(globals).map((name) => ({ name, message }))],
      "no-restricted-properties": [
        "error",
        ...properties
          .filter((it) => !OPTIONAL.includes(it.property))
          .map((it) => ({ ...it, message })),
      ],
      "no-restricted-syntax": [
        "error",
        ...syntax.map((selector) => ({ selector, message })),
        ...required(methods).map((name) => ({
          selector: `CallExpression > .callee > Identifier.property[name="${name}"]`,
          message: `'${name}' is called. ${message}`,
        })),
      ],
    },
  },
  // It must run in the browsers that it turns away.
  { files: ["**/early.js"], languageOptions: { ecmaVersion: 3, sourceType: "script" } },
];
