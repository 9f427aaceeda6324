// What a player chooses once for the whole app.

import { languages } from "portalchess";
import { openDialog } from "../../shared/dom.js";
import { LANGUAGES, wordedIn } from "../catalogue.js";
import { checkbox, dropDown, form } from "../forms.js";
import { lang, t } from "../say.js";
import { playersLetters } from "../state/letters.js";
import { read, update } from "../state/store.js";

export const letterOptions = () => languages({ lang }).map(({ code, name }) => [code, name]);

export function openSettings() {
  /** @type {(data: FormData, changed: string) => void} */
  const input = (data, changed) => {
    update("settings", {
      [changed]: changed === "isTyping" ? data.has(changed) : data.get(changed),
    });
    // Another language closes the dialog along with its view, once the change is announced.
    if (changed === "lang") queueMicrotask(openSettings);
  };
  const names = LANGUAGES.map((tag) => [tag, wordedIn(tag, "app-language")]);
  const fields = form(
    { input },
    dropDown(t("settings-language"), "lang", names, lang),
    dropDown(t("settings-letters"), "pieces", letterOptions(), playersLetters().pieces),
    checkbox({ name: "isTyping", checked: read("settings").isTyping }, t("settings-typing")),
  );
  openDialog(t("settings-title"), fields);
}
