// What the bundler supplies. See `scripts/tasks/bundle.ts`.

declare module "glidery:wasm" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "glidery:wasm.gz" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "*.css" {
  const text: string;
  export default text;
}

/** The bundle of `worker/main.ts`. */
declare const WORKER_SOURCE: string;
