// A rule with all 18 chances fractional, beside the loop that one would write in JavaScript.
import { Universe } from "glidery";
import { heading, milliseconds, quickest, row, times } from "./report";

const SIDE = 1024;
const GENERATIONS = 40;
const BIRTH = [0.013, 0.07, 0.21, 0.83, 0.11, 0.17, 0.37, 0.23, 0.03];
const SURVIVAL = [0.09, 0.19, 0.91, 0.93, 0.31, 0.13, 0.27, 0.41, 0.29];

type Run = { seconds: number; density: number };

function timed(run: () => number): Run {
  const start = performance.now();
  const density = run() / SIDE ** 2;
  return { seconds: (performance.now() - start) / 1000, density };
}

function glidery(): Run {
  const spell = (chances: number[]): string => chances.map((chance, count) => `${count}(${chance})`).join("");
  const universe = new Universe({ rule: `B${spell(BIRTH)}/S${spell(SURVIVAL)}:T${SIDE}` });
  universe.step(GENERATIONS);
  const run = timed(() => {
    universe.step(GENERATIONS);
    return Number(universe.population);
  });
  universe.free();
  return run;
}

const CHANCES = Float64Array.from([...BIRTH, ...SURVIVAL]);

function stepPlainly(cells: Uint8Array, next: Uint8Array): void {
  const last = SIDE - 1;
  for (let y = 0; y < SIDE; y++) {
    const [above, own, below] = [((y - 1) & last) * SIDE, y * SIDE, ((y + 1) & last) * SIDE];
    const column = (x: number): number =>
      (cells[above + x] ?? 0) + (cells[own + x] ?? 0) + (cells[below + x] ?? 0);
    for (let x = 0; x < SIDE; x++) {
      const withSelf = column((x - 1) & last) + column(x) + column((x + 1) & last);
      next[own + x] = Number(Math.random() < (CHANCES[withSelf + 8 * (cells[own + x] ?? 0)] ?? 0));
    }
  }
}

function javascript(): Run {
  let [cells, next] = [new Uint8Array(SIDE ** 2), new Uint8Array(SIDE ** 2)];
  const run = (): number => {
    for (let generation = 0; generation < GENERATIONS; generation++) {
      stepPlainly(cells, next);
      [cells, next] = [next, cells];
    }
    return cells.reduce((sum, cell) => sum + cell, 0);
  };
  run();
  return timed(run);
}

export function chance(): void {
  const [theirs, ours] = quickest(() => [javascript(), glidery()]);
  if (Math.abs(theirs.density - ours.density) > 0.01) {
    throw new Error(`The densities differ: ${theirs.density} in JavaScript, ${ours.density} in Glidery.`);
  }
  heading(
    "Chance beside a per-cell JavaScript loop",
    "Field",
    "Generations",
    "JavaScript",
    "Glidery",
    "Ratio",
  );
  const ratio = times(theirs.seconds / ours.seconds);
  row(`${SIDE}×${SIDE} torus`, GENERATIONS, milliseconds(theirs.seconds), milliseconds(ours.seconds), ratio);
}
