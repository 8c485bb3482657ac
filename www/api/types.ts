/** A whole number. A `number` must be a safe integer. */
export type Int = number | bigint;

/** x grows to the right and y downward. */
export type Rect<T = Int> = { x: T; y: T; width: T; height: T };

export type Format = "rle" | "mc" | "cells" | "life105" | "life106";

export const ENGINES = ["auto", "tiles", "hashlife"] as const;
export type EngineChoice = (typeof ENGINES)[number];

export type Options = {
  /** Overrides the file's. The default is "B3/S23". */
  rule?: string;
  /** Results never depend on it. The default is "auto". */
  engine?: EngineChoice;
  /** From 0 to 2^32 - 1. The default is the file's, or else a new one. */
  seed?: number;
  /** In bytes. The default is 1 GiB. */
  memoryLimit?: number;
};
