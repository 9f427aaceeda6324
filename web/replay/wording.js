// The page's messages, as src/report/html/page.rs has worded them: with "{count}" for a value.

import { byId } from "../shared/dom.js";
import { setWording } from "../shared/phrase.js";

setWording((id, values) =>
  (byId(id).textContent ?? "").replace(/\{(\w+)\}/g, (_, name) => String(values[name])),
);
