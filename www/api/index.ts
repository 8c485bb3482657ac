// The package's public names. Whatever is exported here stays for good.
export type { ErrorCode, GlideryError } from "./errors.js";
export type { Format, Int, Options, Rect } from "./types.js";
export { Universe } from "./universe.js";
