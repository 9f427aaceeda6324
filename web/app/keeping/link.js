// A game in a link: #link/1/LENGTH/BASE64URL. The format is promised for good: see docs/app.md.

/** @param {string} ppgn */
export function linkTo(ppgn) {
  const bytes = new TextEncoder().encode(ppgn);
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const data = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return new URL(`#link/1/${bytes.length}/${data}`, location.href).href;
}

/** @param {string} rest What follows "#link/". */
export function ppgnIn(rest) {
  const [version, length, data = ""] = rest.split("/");
  if (Number(version) > 1) throw new Error("it was made by a later version of this app");
  const bytes = version === "1" ? decoded(data) : undefined;
  // Without the length, a link that a messenger has cut would open as a shorter game.
  if (bytes?.length !== Number(length)) {
    throw new Error("it is cut short or damaged. Ask for it again, or for the game as a file");
  }
  return new TextDecoder().decode(bytes);
}

/** @param {string} data */
function decoded(data) {
  try {
    const binary = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
    return Uint8Array.from(binary, (character) => character.charCodeAt(0));
  } catch {
    return undefined;
  }
}
