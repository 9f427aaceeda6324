// The app's messages, outside a browser.

import { readCatalogue } from "../../tools/catalogue.js";

globalThis.CATALOGUE = readCatalogue();
export const { wordedIn } = await import("../../app/catalogue.js");
