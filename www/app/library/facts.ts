// Puts a pattern's behaviour into one short line.
import type { Behaviour } from "./entry.js";

export function factOf(behaviour: Behaviour): string {
  switch (behaviour.is) {
    case "still":
      return "Still life";
    case "oscillator":
      return `Period ${figure(behaviour.period)}`;
    case "spaceship":
      return motion(behaviour);
    case "gun":
      return `Fires every ${figure(behaviour.period)} generations`;
    case "methuselah":
      return `${behaviour.finalPopulation === 0 ? "Vanishes" : "Settles"} after ${figure(behaviour.lifespan)} generations`;
    case "puffer":
      return `Puffer, ${motion(behaviour)}`;
    case "spacefiller":
      return "Grows forever on every side";
  }
}

/** The speed in lowest terms, and the period too where reducing has hidden it. */
function motion({ period, dx, dy }: { period: number; dx: number; dy: number }): string {
  const far = Math.max(Math.abs(dx), Math.abs(dy));
  const near = Math.min(Math.abs(dx), Math.abs(dy));
  if (near !== 0 && near !== far) return `(${far},${near})c/${period} oblique`;
  const divisor = gcd(far, period);
  const speed = `${far === divisor ? "" : far / divisor}c/${period / divisor}`;
  const direction = near === 0 ? "orthogonal" : "diagonal";
  return `${speed} ${direction}${divisor === 1 ? "" : `, period ${figure(period)}`}`;
}

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

const figure = (count: number) => count.toLocaleString("en");
