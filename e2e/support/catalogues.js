import { readFileSync } from "node:fs";

/** The messages of one language. */
export function catalogue(tag) {
  const file = new URL(`../../crates/noughts/web/languages/${tag}.json`, import.meta.url);
  return JSON.parse(readFileSync(file, "utf8"));
}
