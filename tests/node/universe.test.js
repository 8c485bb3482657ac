// The headless Universe, as a program in Node uses it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Universe } from "glidery";

const GLIDER = "bo$2bo$3o!";

test("a new universe is empty, under Life", () => {
  const { rule, generation, population, bounds } = new Universe();
  assert.deepEqual([rule, generation, population, bounds], ["B3/S23", 0n, 0n, null]);
});

test("opens text and bytes, steps, and saves position and generation", () => {
  for (const source of [GLIDER, Buffer.from(GLIDER)]) {
    const universe = Universe.open(source);
    universe.step();
    universe.step(3);
    universe.step(4n);
    assert.deepEqual(universe.bounds, { x: 2n, y: 2n, width: 3n, height: 3n });
    assert.equal(universe.save(), `#CXRLE Pos=2,2 Gen=8\nx = 3, y = 3, rule = B3/S23\n${GLIDER}\n`);
  }
});

test("gets and sets cells out to 2^52", () => {
  const universe = new Universe();
  universe.set(-(2 ** 52), 2n ** 52n, 1);
  assert.deepEqual([universe.get(-(2n ** 52n), 2 ** 52), universe.get(0, 0)], [1, 0]);
});

test("the rule reads as its canonical spelling, and an option overrides the file's", () => {
  const universe = Universe.open(`x = 3, y = 3, rule = B2/S\n${GLIDER}`, { rule: "23/36" });
  assert.equal(universe.rule, "B36/S23");
  universe.rule = "s1b1";
  assert.equal(universe.rule, "B1/S1");
});

test("the same seed gives the same fill, and a new universe has a new seed", () => {
  const fill = (options) => {
    const universe = new Universe(options);
    universe.randomize({ x: -8, y: -8n, width: 16, height: 16 }, 0.5);
    return universe.save();
  };
  assert.equal(fill({ seed: 4294967295 }), fill({ seed: 4294967295 }));
  assert.notEqual(fill(), fill());
});

test("bad input throws an Error with a code, and changes nothing", () => {
  const universe = Universe.open(GLIDER);
  const before = universe.save();
  for (const [code, message, misuse] of [
    ["invalid-argument", /0 or more/, () => universe.step(-1)],
    ["invalid-argument", /whole number, not 1.5/, () => universe.step(1.5)],
    ["invalid-argument", /whole number/, () => universe.get("1", 0)],
    ["invalid-argument", /state 2/, () => universe.set(0, 0, 2)],
    ["invalid-argument", /state/, () => universe.set(0, 0, 2 ** 32 + 1)],
    ["invalid-argument", /area/, () => universe.randomize(null, 0.5)],
    ["invalid-argument", /density/, () => universe.randomize({ x: 0, y: 0, width: 1, height: 1 })],
    ["invalid-argument", /seed/, () => (universe.seed = -1)],
    ["invalid-argument", /engine/, () => new Universe({ engine: "steam" })],
    ["invalid-argument", /memory limit/, () => new Universe({ memoryLimit: 5 })],
    ["invalid-argument", /string or a Uint8Array/, () => Universe.open(7)],
    ["limit", /2\^52/, () => universe.set(2n ** 64n, 0, 1)],
    ["limit", /generations/, () => universe.step(2n ** 600n)],
    ["limit", /256 MiB/, () => Universe.open(new Uint8Array(2 ** 28 + 1))],
    ["invalid-rule", /9 neighbours/, () => (universe.rule = "B9/S")],
    ["unsupported-format", /docx/, () => universe.save("docx")],
  ]) {
    assert.throws(misuse, { name: "Error", code, message }, String(misuse));
  }
  assert.equal(universe.save(), before);
});

test("a damaged file's error has its line", () => {
  assert.throws(() => Universe.open("x = 3, y = 3\nbo$\n2b?o!"), { code: "invalid-pattern", line: 3 });
});

test("a freed universe says so, and can be freed again", () => {
  const universe = new Universe();
  universe.free();
  universe.free();
  assert.throws(() => universe.step(), { code: "freed" });
});

test("leaps to 2^100, and saves what no RLE could hold as macrocell, plain or gzipped", async () => {
  const universe = Universe.open(`${GLIDER.slice(0, -1)}19$2o$2o!`);
  universe.step(2n ** 100n);
  assert.deepEqual(
    [universe.engine, universe.population, universe.bounds.width],
    ["hashlife", 9n, 2n ** 98n + 3n],
  );
  assert.throws(() => universe.save("rle"), { code: "limit", message: /macrocell/ });
  for (const file of [universe.save("mc"), await universe.saveGzipped("mc")]) {
    const { generation, bounds } = Universe.open(file);
    assert.deepEqual([generation, bounds], [2n ** 100n, universe.bounds]);
  }
});

test("an engine that cannot run the rule is refused with the reason", () => {
  assert.throws(
    () => new Universe({ engine: "hashlife", rule: "B3(0.5)/S23" }),
    /HashLife cannot run a rule with chance/,
  );
  assert.throws(
    () => Universe.open("x = 1, y = 1, rule = B3/S23:T9\no!", { engine: "hashlife" }),
    /bounded field/,
  );
});
