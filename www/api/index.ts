// The package's public names. Whatever is exported here stays for good.
export type { ErrorCode, GlideryError } from "./errors.js";
export type { Census, Format, Identity, Int, Options, Rect, Study } from "./types.js";
export { Universe } from "./universe.js";
