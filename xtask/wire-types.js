// Turns the server's own OpenAPI description into the types that the page imports from "wire".

import { mkdirSync, mkdtempDisposableSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compile } from "json-schema-to-typescript";
import { Server } from "../e2e/support/server.js";

using folder = mkdtempDisposableSync(join(tmpdir(), "noughts-types-"));
const server = new Server(join(folder.path, "noughts.db"));
try {
  await server.start();
  const description = await (await fetch(`${server.url}api/v1/openapi.json`)).text();
  const { components } = JSON.parse(description.replaceAll("#/components/schemas/", "#/$defs/"));
  const options = { additionalProperties: false, unreachableDefinitions: true };
  const types = await compile({ type: "object", $defs: components.schemas }, "Wire", options);
  mkdirSync("target", { recursive: true });
  writeFileSync("target/wire.d.ts", types);
} finally {
  await server.stop();
}
