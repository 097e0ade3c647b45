// Builds the page's scripts and styles for the browserslist in package.json. Run `cargo xtask web`.

import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import browserslist from "browserslist";
import { browserslistToTargets, bundle as bundleCss } from "lightningcss";
import { build } from "rolldown";
import { minify } from "terser";

/** @import { BuildOptions, OutputChunk } from "rolldown" */

const NEEDS_A_SERVER = /[\\/](account|online|room)[\\/][^\\/]+\.js$/;

const targets = browserslistToTargets(browserslist());
// Lightning CSS packs a version into three bytes.
const target = Object.entries(targets).map(
  ([name, version]) => `${name.replace("_saf", "")}${version >> 16}.${(version >> 8) & 255}`,
);

process.chdir(fileURLToPath(new URL("../crates/noughts/web", import.meta.url)));

const chunks = await bundle(["js/start.js", "js/worker.js"], {
  output: { chunkFileNames: "[name].js" },
});
const [exported] = await bundle("js/start.js", {
  external: NEEDS_A_SERVER,
  output: { codeSplitting: false },
});
const [exportedWorker] = await bundle("js/worker.js", {});
const first = ["start.js", ...(chunks.find((it) => it.fileName === "start.js")?.imports ?? [])];
const later = [...neededOffline(chunks)].filter(
  (file) => ![...first, "segmenter.js"].includes(file),
);
const define = {
  FIRST_FILES: JSON.stringify([...first, "style.css", "page_bg.wasm", "app.svg"]),
  LATER_FILES: JSON.stringify([
    ...later,
    "screens_bg.wasm",
    "screens.css",
    "study_bg.wasm",
    "study.css",
  ]),
};
const [serviceWorker] = await bundle("service-worker.js", {
  transform: { define },
  output: { format: "iife" },
});
// It skips the bundler, which would write newer syntax into it.
const early = await minify(await readFile("early.js", "utf8"), { ecma: 5 });

await rm("built", { recursive: true, force: true });
await mkdir("built/assets", { recursive: true });
for (const { fileName, code } of chunks) {
  await writeFile(`built/assets/${fileName}`, code);
}
await writeFile("built/assets/early.js", early.code ?? "");
for (const sheet of ["style.css", "screens.css", "study.css"]) {
  const { code } = bundleCss({ filename: `css/${sheet}`, targets, minify: true });
  await writeFile(`built/assets/${sheet}`, code);
}
await writeFile("built/exported.js", exported.code);
await writeFile("built/exported-worker.js", exportedWorker.code);
await writeFile("built/service-worker.js", serviceWorker.code);

/**
 * @param {string | string[]} input
 * @param {BuildOptions} options
 * @returns {Promise<OutputChunk[]>}
 */
async function bundle(input, options) {
  const { output } = await build({
    ...options,
    input,
    write: false,
    // What later screens share with the first can then stay in the entry's chunk.
    preserveEntrySignatures: false,
    transform: { ...options.transform, target },
    output: { ...options.output, minify: true, comments: { legal: true } },
    // An import that is not found is only a warning.
    onLog: (level, log, report) => report(level === "warn" ? "error" : level, log),
  });
  return output.filter((file) => file.type === "chunk");
}

/**
 * @param {OutputChunk[]} chunks
 * @returns {Set<string>} the files that the entries can reach without a screen that needs a server
 */
function neededOffline(chunks) {
  const local = chunks.filter((chunk) => !NEEDS_A_SERVER.test(chunk.facadeModuleId ?? ""));
  const needed = new Set(chunks.filter((chunk) => chunk.isEntry));
  for (const { imports, dynamicImports } of needed) {
    const wanted = [...imports, ...dynamicImports];
    for (const chunk of local) if (wanted.includes(chunk.fileName)) needed.add(chunk);
  }
  return new Set([...needed].map((chunk) => chunk.fileName));
}
