// Checks that the code and the catalogues agree. Run `cargo xtask check languages`.

import { readdirSync, readFileSync } from "node:fs";

const CATALOGUES = "crates/noughts/web/languages";
const SOURCES = ["crates/view/src", "crates/noughts/web/js", "crates/noughts/src/http/site"];
const CODES = "crates/noughts/src/services/code.rs";
/** The page never shows these: it avoids them, acts on them, or has its own words for them. */
const UNSHOWN_CODES = [
  ...["malformed", "invalid", "too_large", "no_such_route", "wrong_method", "no_password"],
  ...["would_forfeit", "wrong_account", "not_a_socket", "too_many_sockets", "too_many_spectators"],
  ...["off_board", "square_taken", "closed_board", "wrong_board"],
];
const PLURAL = /_(zero|one|two|few|many|other)$/;

const english = messagesOf("en.json");
const used = keysInUse();
const faults = [
  ...[...used].filter((key) => !english.has(key)).map((key) => `en.json lacks ${key}`),
  ...[...english.keys()].filter((key) => !used.has(key)).map((key) => `Nothing uses ${key}`),
  ...readdirSync(CATALOGUES).flatMap(faultsOf),
];
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;

/**
 * @param {string} file
 * @returns {Map<string, Map<string, string>>} each message's text by plural form, or by "" alone
 */
function messagesOf(file) {
  const messages = new Map();
  const entries = JSON.parse(readFileSync(`${CATALOGUES}/${file}`, "utf8"));
  for (const [name, text] of Object.entries(entries)) {
    const stem = name.replace(PLURAL, "");
    const key = `${stem}_other` in entries ? stem : name;
    messages.set(key, (messages.get(key) ?? new Map()).set(name.slice(key.length + 1), text));
  }
  return messages;
}

/** Every key is written out whole in the code, except that errors go by the server's codes. */
function keysInUse() {
  const sections = new Set([...english.keys()].map((key) => key.split(".")[0]));
  const code = SOURCES.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((file) => /\.(rs|js)$/.test(file))
      .map((file) => readFileSync(`${folder}/${file}`, "utf8")),
  ).join("\n");
  const literals = [...code.matchAll(/(say\(|fill\(|count\()?"(([a-z]+)\.(?!js"|css")[a-z_]+)"/g)];
  const keys = literals.filter(([, call, , section]) => call || sections.has(section));
  const variants = [...readFileSync(CODES, "utf8").matchAll(/^ {4}([A-Z]\w+),$/gm)];
  const codes = variants.map(([, name]) => name.replace(/\B[A-Z]/g, "_$&").toLowerCase());
  const errors = codes.filter((code) => !UNSHOWN_CODES.includes(code));
  return new Set([...keys.map((match) => match[2]), ...errors.map((code) => `error.${code}`)]);
}

/** @param {string} file */
function faultsOf(file) {
  const messages = messagesOf(file);
  const { pluralCategories } = new Intl.PluralRules(file.replace(".json", "")).resolvedOptions();
  const faults = [...messages.keys()]
    .filter((key) => !english.has(key))
    .map((key) => `has a spare ${key}`);
  for (const [key, models] of english) {
    const forms = models.has("") ? [""] : pluralCategories;
    const places = placesIn(models.get("") ?? models.get("other") ?? "");
    for (const form of new Set([...forms, ...(messages.get(key)?.keys() ?? [])])) {
      const [name, text] = [form ? `${key}_${form}` : key, messages.get(key)?.get(form)];
      // A plural form may spell its number out.
      const found = text && placesIn(form ? `${text}{{count}}` : text);
      if (!forms.includes(form)) faults.push(`has a spare ${name}`);
      else if (!text) faults.push(`lacks ${name}`);
      else if (found !== places)
        faults.push(`has ${found || "no places"} for ${places} in ${name}`);
    }
  }
  return faults.map((fault) => `${file} ${fault}`);
}

/** @param {string} text */
function placesIn(text) {
  return [...new Set(text.match(/{{\w+}}|[{}]/g))].sort().join(" ");
}
