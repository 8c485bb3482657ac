// A spaceship's speed, as Life players write it.

type Motion = { period: number; dx: number; dy: number };

/** As in "c/4 diagonal", in lowest terms. */
export function speedOf({ period, dx, dy }: Motion): string {
  const [far, near] = [Math.max(Math.abs(dx), Math.abs(dy)), Math.min(Math.abs(dx), Math.abs(dy))];
  if (near !== 0 && near !== far) return `(${far},${near})c/${period} oblique`;
  const divisor = gcd(far, period);
  const speed = `${far === divisor ? "" : far / divisor}c${period === divisor ? "" : `/${period / divisor}`}`;
  return `${speed} ${near === 0 ? "orthogonal" : "diagonal"}`;
}

/** As in "down and right". */
export function headingOf({ dx, dy }: Motion): string {
  return [dy && (dy < 0 ? "up" : "down"), dx && (dx < 0 ? "left" : "right")].filter(Boolean).join(" and ");
}

function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}
