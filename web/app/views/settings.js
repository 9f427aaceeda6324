// What a player chooses once for the whole app.

import { languages } from "portalchess";
import { openDialog } from "../../shared/dom.js";
import { checkbox, dropDown, form } from "../forms.js";
import { t } from "../say.js";
import { playersLetters } from "../state/letters.js";
import { read, update } from "../state/store.js";

export const letterOptions = () => languages().map(({ code, name }) => [code, name]);

export function openSettings() {
  /** @param {FormData} data */
  const input = (data) =>
    update("settings", { pieces: String(data.get("pieces")), isTyping: data.has("typing") });
  const fields = form(
    { input },
    dropDown(t("settings.letters"), "pieces", letterOptions(), playersLetters().pieces),
    checkbox({ name: "typing", checked: read("settings").isTyping }, t("settings.typing")),
  );
  openDialog(t("settings.title"), fields);
}
