// The build puts these in.

/** The files that the service worker keeps, and a hash of them. */
declare const OFFLINE: { version: string; files: string[] };
/** The Fluent files of each language, by its tag. */
declare const CATALOGUE: Record<string, string>;
declare const RULEBOOK: import("./rulebook-types.js").Rulebook;
