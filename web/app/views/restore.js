// Bringing games in: a backup, any other file, or what has been pasted.

import { html, openDialog } from "../../shared/dom.js";
import { VERBATIM, actionRow, field, form, goTo, submitButton } from "../forms.js";
import { notify } from "../notice.js";
import { reasonOf, t } from "../say.js";
import { linkIn } from "../sharing/link.js";
import { restore } from "../state/backup.js";
import { openFile, readFile } from "../state/sheets.js";
import { pageView, redirect, toGames } from "./page.js";

/** @import { Opened } from "../state/sheets.js" */
/** @import { View } from "../types.js" */

/** @type {Opened | undefined} It is not stored, since a full storage must not stop a restore. */
let opened;

/** @param {Opened} file Goes to Check if it has an error, or if its encoding is in doubt. */
export function bringIn(file) {
  const isSound = file.games && !file.encoding;
  if (isSound) opened = file;
  else openFile(file, "text");
  goTo(isSound ? "#restore" : "#file");
}

/** An app on an iPhone's Home Screen is never handed a link, so links are pasted into it. */
export function openPasting() {
  const area = html("textarea", { ...VERBATIM, name: "pasted", rows: 4, required: true });
  const refusal = html("p", { class: "bad", role: "alert" });
  async function submit() {
    const link = linkIn(area.value);
    try {
      if (link) goTo(link);
      else bringIn(await readFile(new File([area.value], "")));
      dialog.close();
    } catch (error) {
      refusal.textContent = reasonOf(error);
    }
  }
  const fields = form(
    { submit },
    field(t("paste-field"), area),
    refusal,
    submitButton(t("paste-open")),
  );
  const dialog = openDialog(t("paste-title"), fields);
  area.focus();
}

/** @returns {View} */
export function restoreView() {
  if (!opened?.games) return redirect("#games");
  const { name, text, games } = opened;
  const file = opened;
  const check = () => {
    openFile(file, "text");
    goTo("#file");
  };
  const view = pageView(
    name || t("games-title"),
    html("p", { role: "status" }, html("b", {}, t("file-games", { count: games.length }))),
    html("p", {}, t("restore-about")),
    actionRow(
      { label: t("file-keep"), act: () => keepAll(text, games), isPrimary: true },
      { label: t("restore-check"), act: check },
    ),
  );
  return { ...view, back: "#games" };
}

let isKeeping = false;

/**
 * Says what is in Games, once that is stored.
 * @param {string} text
 * @param {string[]} games Its legal games.
 * @param {number} faulty How many others it has.
 */
export async function keepAll(text, games, faulty = 0) {
  if (isKeeping) return;
  isKeeping = true;
  try {
    const { stored, parted, failure, isDamaged } = await restore(text, games);
    const sentences = [
      failure
        ? t(`restore-${failure}`, { count: stored, total: games.length })
        : t("file-kept", { count: stored }),
      parted > 0 && t("restore-parted", { count: parted }),
      faulty > 0 && t("file-left-out", { count: faulty }),
      isDamaged && t("restore-damaged"),
    ];
    notify(sentences.filter(Boolean).join(" "), toGames());
  } finally {
    isKeeping = false;
  }
}
