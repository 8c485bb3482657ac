// The server behind `npm start`.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";

const serving = (port) => [
  "--import=tsx",
  "--input-type=module",
  "--eval",
  `console.log(await (await import("./www/serve/serve.ts")).serve("dist", "${port}"))`,
];

test("serves the app on loopback, and says when its port is taken", async (t) => {
  const server = spawn(process.execPath, serving(0));
  t.after(() => server.kill());
  const address = new URL(String(await once(server.stdout, "data")));
  assert.equal(address.hostname, "127.0.0.1");
  assert.match(await (await fetch(address)).text(), /<glidery-board/);
  assert.match(String(spawnSync(process.execPath, serving(address.port)).stderr), /it is in use/);
});
