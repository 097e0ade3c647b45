/** The page is whole without these. */
const OPTIONAL = [
  "properties.-webkit-tap-highlight-color",
  "properties.forced-color-adjust",
  "properties.resize",
  "properties.text-size-adjust",
  "properties.text-wrap",
  // Each browser takes the one that is its own.
  "selectors.-moz-range-thumb",
  "selectors.-webkit-slider-thumb",
  // Only in --vh, which has a fallback.
  "types.length.viewport_percentage_units_small",
];

export default {
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [true, { allow: { features: OPTIONAL, partialImplementation: true } }],
    "unit-disallowed-list": [
      ["svh", "svw", "svmin", "svmax"],
      { ignoreProperties: { svh: ["--vh"] } },
    ],
  },
};
