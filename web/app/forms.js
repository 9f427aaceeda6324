// The parts of forms and menus.

import { button, html, icon, openDialog } from "../shared/dom.js";
import { ICONS } from "./icons.js";

/** @import { Attributes, Child } from "../shared/dom.js" */
/** @import { Action } from "./types.js" */

/** For moves and positions, which a phone must not correct. */
export const VERBATIM = {
  autocapitalize: "off",
  autocomplete: "off",
  autocorrect: "off",
  spellcheck: "false",
};

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  return html("label", { class: "field" }, html("span", {}, label), control);
}

/**
 * @param {string} label
 * @param {string} name
 * @param {string[][]} options The value and the text of each.
 * @param {string} chosen
 */
export function choice(label, name, options, chosen) {
  const radios = options.map(([value, text]) => {
    const radio = html("input", { type: "radio", name, value, checked: value === chosen });
    return html("label", {}, radio, text);
  });
  const legend = html("legend", {}, label);
  return html("fieldset", {}, legend, html("div", { class: "segments" }, ...radios));
}

/**
 * @param {string} label
 * @param {string} name
 * @param {string[][]} options The value and the text of each.
 * @param {string} [chosen]
 */
export function dropDown(label, name, options, chosen) {
  const entries = options.map(([value, text]) =>
    html("option", { value, selected: value === chosen }, text),
  );
  return field(label, html("select", { name }, ...entries));
}

/**
 * @param {Attributes} attributes
 * @param {Child[]} label
 */
export function checkbox(attributes, ...label) {
  const box = html("input", { type: "checkbox", ...attributes });
  return html("label", { class: "checkbox" }, box, html("span", {}, ...label));
}

/**
 * @param {object} user
 * @param {(data: FormData, changed: string) => void} [user.input] Hears of each change by its name.
 * @param {(data: FormData) => void} [user.submit]
 * @param {Child[]} children
 */
export function form({ input, submit }, ...children) {
  const element = html("form", { class: "prose" }, ...children);
  element.addEventListener("input", ({ target }) => {
    input?.(new FormData(element), /** @type {HTMLInputElement} */ (target).name);
  });
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    submit?.(new FormData(element));
  });
  return element;
}

/**
 * Shows values in a form. A control that has its value already is left alone, with its caret.
 * @param {HTMLFormElement} element
 * @param {Record<string, string | string[]>} values By name. A list is of the boxes to tick.
 */
export function setValues(element, values) {
  for (const control of /** @type {Iterable<HTMLInputElement>} */ (element.elements)) {
    const value = values[control.name];
    if (value === undefined) continue;
    if (["checkbox", "radio"].includes(control.type)) {
      control.checked = [value].flat().includes(control.value);
    } else if (control.value !== String(value).replace(/\r\n?/g, "\n")) {
      control.value = String(value);
    }
  }
}

/** @param {string} label It stays on the screen while its form scrolls. */
export const submitButton = (label) =>
  html("div", { class: "submit" }, html("button", { class: "primary" }, label));

/** @param {Action} action */
export function actionButton({ label, act, isPrimary }) {
  return button(label, act, { class: isPrimary && "primary" });
}

/** @param {(Action | false | undefined)[]} actions Without any there is no row. */
export function actionRow(...actions) {
  const buttons = actions.map((action) => action && actionButton(action));
  return buttons.some(Boolean) && html("div", { class: "actions" }, ...buttons);
}

/** @type {(label: string, act: () => unknown) => HTMLElement} A small button among text. */
export const chip = (label, act) => button(label, act, { class: "chip" });

/** @type {(name: keyof typeof ICONS, label: string, act: () => unknown) => HTMLElement} */
export const labelledButton = (name, label, act) =>
  button([icon(ICONS[name]), html("span", {}, label)], act, { class: "labelled" });

/** @type {(name: keyof typeof ICONS, label: string, act: () => unknown) => HTMLElement} */
export const toolButton = (name, label, act) =>
  button(icon(ICONS[name]), act, { class: "tool", "aria-label": label, title: label });

/**
 * A dialog that closes when one of its actions is chosen.
 * @param {string} title
 * @param {(Action | false | undefined | null)[]} actions
 * @param {Child[]} introduction
 */
export function openMenu(title, actions, ...introduction) {
  const entries = actions.map((action) => {
    if (!action) return null;
    const choose = () => {
      dialog.close();
      action.act();
    };
    const content = [action.label, action.detail && html("small", {}, action.detail)];
    return button(content, choose, { class: action.isPrimary && "primary" });
  });
  const dialog = openDialog(title, ...introduction, html("div", { class: "menu" }, ...entries));
  return dialog;
}

/** @param {string} hash */
export function goTo(hash) {
  location.hash = hash;
}
