// Serves the app from a cache that holds one whole release. A new one waits until the page asks for it.
import { type PrecacheEntry, precacheAndRoute } from "workbox-precaching";

/** The site's files with their hashes, so that a release which is half uploaded is not installed. */
declare const RELEASE: PrecacheEntry[];
declare function skipWaiting(): void;

precacheAndRoute(RELEASE, { ignoreURLParametersMatching: [/./] });

addEventListener("message", ({ data }) => data === "update" && skipWaiting());
