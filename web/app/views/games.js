// The games on this device, and those that have been deleted.

import { fill, html } from "../../shared/dom.js";
import { actionButton, actionRow, goTo, openMenu, toolButton } from "../forms.js";
import { notify } from "../notice.js";
import { t } from "../say.js";
import { download } from "../sharing/send.js";
import { backupText } from "../state/backup.js";
import { findMatch } from "../state/match.js";
import { allRecords, areGamesSafe, eraseRecord, recordText, whyUnsaved } from "../state/records.js";
import { fileButton } from "./check/form.js";
import { gameCard } from "./game-card.js";
import { pageView } from "./page.js";
import { bringIn, openPasting } from "./restore.js";

/** @import { Match } from "../state/match.js" */
/** @import { View } from "../types.js" */

/** Each card draws a board, so a long list comes in parts. */
const PAGE = 30;

/** @returns {View} */
export function gamesView() {
  const tools = html("div", { class: "actions" });
  const note = html("p", { class: "note" });
  const list = html("div", { class: "cards" });
  const bin = html("details");
  const opener = fileButton(t("check-open"), bringIn);
  const paste = { label: t("paste-title"), act: openPasting };
  let shown = PAGE;

  function showMore() {
    shown += PAGE;
    render();
  }

  function render() {
    const records = allRecords();
    const kept = records.filter((record) => !record.kept?.isDeleted);
    const deleted = records.filter((record) => record.kept?.isDeleted);
    const saveAll = { label: t("games-save-all"), act: downloadAll };
    fill(tools, [actionButton(saveAll), opener, actionButton(paste)]);
    note.hidden = kept.length === 0;
    note.textContent = note.hidden ? "" : t(areGamesSafe() ? "games-safe" : "games-unsafe");
    fill(list, [
      ...kept.slice(0, shown).map(({ id }) => cardOf(id)),
      kept.length === 0 && html("p", {}, t("games-none")),
      actionRow(kept.length > shown && { label: t("games-more"), act: showMore }, {
        label: t("new-title"),
        act: () => goTo("#new/here"),
        isPrimary: kept.length === 0,
      }),
    ]);
    bin.hidden = deleted.length === 0;
    fill(bin, [
      html("summary", {}, t("games-deleted", { count: deleted.length })),
      html("div", { class: "cards" }, ...deleted.map(({ id }) => deletedCard(id))),
    ]);
  }

  return { ...pageView(t("games-title"), tools, note, list, bin), watches: ["game"], render };
}

async function downloadAll() {
  download(t("games-file-name"), await backupText());
  notify(t("games-about-backup"));
}

/** @param {string} id */
function cardOf(id) {
  const match = findMatch(id);
  if (!match) return unreadableCard(id);
  const label = t("games-delete", { title: match.title });
  const card = gameCard(
    match,
    toolButton("bin", label, () => remove(match)),
  );
  const failure = whyUnsaved(id);
  if (failure) card.append(html("p", { class: "bad" }, t(`storage-${failure}`)));
  return card;
}

/** @param {Match} match */
function remove(match) {
  match.note({ isDeleted: true });
  const undo = { label: t("undo"), act: () => match.note({ isDeleted: false }) };
  notify(t("games-was-deleted", { title: match.title }), undo);
}

/** @param {string} id */
function deletedCard(id) {
  const match = findMatch(id);
  if (!match) return unreadableCard(id);
  const restore = { label: t("games-restore"), act: () => match.note({ isDeleted: false }) };
  const title = html("b", {}, match.title);
  return html("div", { class: "card prose" }, title, actionRow(restore, erasure(id)));
}

/** @param {string} id */
function unreadableCard(id) {
  const save = () => download(id, recordText(id) ?? "", "json");
  const actions = actionRow({ label: t("games-save-raw"), act: save }, erasure(id));
  return html("div", { class: "card prose" }, html("p", {}, t("games-unreadable")), actions);
}

/** @param {string} id This alone cannot be undone, so it asks. */
function erasure(id) {
  const label = t("games-erase");
  const warning = html("p", {}, t("games-erase-warning"));
  return { label, act: () => openMenu(label, [{ label, act: () => eraseRecord(id) }], warning) };
}
