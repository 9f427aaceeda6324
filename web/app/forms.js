// The parts of forms.

import { html } from "../shared/dom.js";

/** @import { Attributes } from "../shared/dom.js" */

/** For moves and positions, which a phone must not correct. */
export const VERBATIM = { autocapitalize: "off", autocomplete: "off", spellcheck: "false" };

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
 * @param {(Node | string)[]} label
 */
export function checkbox(attributes, ...label) {
  const box = html("input", { type: "checkbox", ...attributes });
  return html("label", { class: "checkbox" }, box, html("span", {}, ...label));
}

/**
 * @param {(data: FormData) => void} onSubmit
 * @param {(Node | string)[]} children
 */
export function form(onSubmit, ...children) {
  const element = html("form", { class: "prose" }, ...children);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    onSubmit(new FormData(element));
  });
  return element;
}

/** @param {string} label */
export const submitButton = (label) => html("button", { class: "primary" }, label);

/** @param {(move: string) => void} onMove */
export function moveField(onMove) {
  const attributes = { "aria-label": "Type a move", placeholder: "Type a move", required: true };
  const input = html("input", { ...attributes, ...VERBATIM });
  const submit = () => {
    onMove(input.value);
    input.select();
  };
  const element = form(submit, input, html("button", {}, "Move"));
  element.className = "move-field";
  return element;
}
