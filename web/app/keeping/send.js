// Getting a game off this device.

import { button, html, openDialog } from "../../shared/dom.js";
import { field } from "../forms.js";
import { linkTo } from "./link.js";

/**
 * @param {string} title
 * @param {string} text
 * @param {string} extension
 */
export function download(title, text, extension = "ppgn") {
  const name =
    title
      .replace(/[^\p{L}\p{N}]+/gu, "-")
      .replace(/^-|-$/g, "")
      .slice(0, 60) || "game";
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  html("a", { href, download: `${name}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {string} title
 * @param {string} ppgn
 */
export function openSend(title, ppgn) {
  const url = linkTo(ppgn);
  const link = html("input", { readonly: true, value: url });
  const status = html("p", { role: "status" });
  const copy = async () => {
    link.select();
    try {
      await navigator.clipboard.writeText(url);
      status.textContent = "The link is copied.";
    } catch {
      status.textContent = "The browser would not copy it. The link is selected: copy it by hand.";
    }
  };
  // Closing the system's share sheet counts as an error.
  const share = () => navigator.share({ title, url }).catch(() => {});
  openDialog(
    "Send the game",
    field("A link that holds the whole game", link),
    html(
      "div",
      { class: "actions" },
      button("Copy the link", copy, { class: "primary" }),
      "share" in navigator && button("Share…", share),
      button("Save a .ppgn file", () => download(title, ppgn)),
    ),
    status,
    field("The game as text", html("textarea", { readonly: true, rows: 6 }, ppgn)),
  );
}
