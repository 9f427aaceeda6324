// The build puts these in.

/** The files that the service worker keeps, and a hash of them. */
declare const OFFLINE: { version: string; files: string[] };
declare const RULEBOOK: import("./rulebook-types.js").Rulebook;
