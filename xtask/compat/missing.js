// The APIs and syntax that a browser on our list lacks, by MDN's data.

import { createRequire } from "node:module";
import browserslist from "browserslist";

/** @import { CompatData, Identifier } from "@mdn/browser-compat-data" */

/** @type {CompatData} */
const mdn = createRequire(import.meta.url)("@mdn/browser-compat-data");

const browsers = browserslist().map((entry) => {
  const [name, version] = entry.replace("ios_saf", "safari_ios").split(" ");
  return { name, version: Number.parseFloat(version) };
});

const owners = Object.entries({ ...mdn.api, ...mdn.javascript.builtins });
const members = owners.flatMap(([object, owner]) =>
  Object.entries(owner)
    .filter(([key]) => /^[a-zA-Z0-9]+(_static)?$/.test(key))
    .map(([key, feature]) => ({
      object,
      property: key.replace("_static", ""),
      isMissing: isMissing(feature),
      isOnCommonObject: !isMissing(owner),
    })),
);
const missing = members.filter((member) => member.isMissing && member.isOnCommonObject);
const commonNames = new Set(members.filter((it) => !it.isMissing).map((it) => it.property));

/** Such as `CompressionStream` and `requestIdleCallback`. */
export const globals = [
  ...owners.filter(([, owner]) => isMissing(owner)).map(([name]) => name),
  ...missing.filter(({ object }) => object === "Window").map(({ property }) => property),
];

/** Such as `AbortSignal.any` and `navigator.share`. */
export const properties = missing.flatMap(({ object, property }) => [
  { object, property },
  ...(/^(Document|Navigator|Window)$/.test(object)
    ? [{ object: object.toLowerCase(), property }]
    : []),
]);

/** Such as `toSorted`. Types are not known, so these are the names that no object has everywhere. */
export const methods = missing.map(({ property }) => property).filter((it) => !commonNames.has(it));

/** Selectors for the parts of ES2022 that browsers were late with. */
export const syntax = [
  { feature: mdn.javascript.classes.static.initialization_blocks, selector: "StaticBlock" },
  {
    feature: mdn.javascript.regular_expressions.lookbehind_assertion,
    // The bundler turns such a pattern into a string, which fails only when it is used.
    selector: ":matches(Literal[raw=/\\(\\?<[=!]/], TemplateElement[value.raw=/\\(\\?<[=!]/])",
  },
]
  .filter(({ feature }) => isMissing(feature))
  .map(({ selector }) => selector);

/** @param {Identifier} feature */
function isMissing({ __compat }) {
  return browsers.some(({ name, version }) =>
    [__compat?.support[name] ?? []].flat().every((support) => {
      const isPlain = !support.flags && !support.prefix && !support.alternative_name;
      const since = Number.parseFloat(String(support.version_added).replace("≤", ""));
      const until = Number.parseFloat(support.version_removed ?? "Infinity");
      return !(isPlain && since <= version && version < until);
    }),
  );
}
