// Getting games off this device.

import { button, html, openDialog } from "../../shared/dom.js";
import { field } from "../forms.js";
import { noted, t } from "../say.js";
import { playersLetters } from "../state/letters.js";
import { linkTo } from "./link.js";

/** @import { Match } from "../state/match.js" */

/**
 * @param {string} title
 * @param {string} text
 * @param {string} extension
 */
export function download(title, text, extension = "ppgn") {
  const words = title.match(/[\p{L}\p{N}]+/gu) ?? ["game"];
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  html("a", { href, download: `${words.join("-").slice(0, 60)}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {Match} match
 * @param {string} news
 */
function noteSent(match, news) {
  for (const sent of [match, match.previous]) sent?.note({ exchanged: sent.kept.ppgn });
  match.look({ news, undoable: 0 });
}

/** @param {Match} match Goes by the phone's own way of sharing, or else by the clipboard. */
export async function sendAtOnce(match) {
  const url = await linkTo(match.letter());
  try {
    if (navigator.share) {
      await navigator.share({ title: match.title, url });
      noteSent(match, noted("news-sent"));
    } else {
      await navigator.clipboard.writeText(url);
      noteSent(match, noted("news-copied"));
    }
  } catch (error) {
    const isCalledOff = error instanceof DOMException && error.name === "AbortError";
    if (!isCalledOff) showWays(match, url);
  }
}

/** @param {Match} match */
export async function openSend(match) {
  showWays(match, await linkTo(match.letter()));
}

/**
 * @param {Match} match
 * @param {string} url
 */
function showWays(match, url) {
  const link = html("input", { readonly: true, value: url });
  const status = html("p", { role: "status" });
  const text = match.game.ppgn(playersLetters());
  const copy = async () => {
    link.select();
    try {
      await navigator.clipboard.writeText(url);
      noteSent(match, noted("news-copied"));
      status.textContent = t("news-copied");
    } catch {
      status.textContent = t("send-copy-by-hand");
    }
  };
  const share = () => {
    dialog.close();
    sendAtOnce(match);
  };
  link.addEventListener("copy", () => noteSent(match, noted("news-copied")));
  const dialog = openDialog(
    t("send-title"),
    field(t("send-link"), link),
    html(
      "div",
      { class: "actions" },
      button(t("send-copy"), copy, { class: "primary" }),
      "share" in navigator && button(t("send-share"), share),
      button(t("send-file"), () => download(match.title, text)),
    ),
    status,
    field(t("send-text"), html("textarea", { readonly: true, rows: 4 }, text)),
  );
}
