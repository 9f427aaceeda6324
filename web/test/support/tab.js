// Using a page as a person would, and reading what it shows.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 60_000);
export const DOUBLE_TAP_MS = 460;
/** These buttons stay where they are, and may be tapped at any speed. */
const STEPS = /^(Next|Previous) move/;

/** Repeats a check until it passes, so that no test depends on the machine's speed. */
export async function eventually(check) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(30);
    }
  }
}

export class Tab {
  errors = [];
  #lastTap = { x: 0, y: 0, name: "" };

  static async open(context, url, screen, prepare) {
    const tab = new Tab();
    tab.page = await context.newPage();
    tab.screen = screen;
    tab.page.setDefaultTimeout(PATIENCE_MS);
    tab.page.on("pageerror", (error) => tab.errors.push(error));
    await tab.page.setViewport(screen);
    await tab.page.evaluateOnNewDocument(watchAddress);
    if (prepare) await tab.page.evaluateOnNewDocument(prepare);
    await tab.page.goto(url);
    return tab;
  }

  /** Another tab of the same visitor. */
  async beside(url) {
    const tab = await Tab.open(this.page.browserContext(), url, this.screen);
    tab.errors = this.errors;
    return tab;
  }

  /** The text of everything that matches and is rendered. */
  texts(selector) {
    return this.page.$$eval(selector, (elements) =>
      elements.filter((element) => element.checkVisibility()).map((element) => element.innerText),
    );
  }

  /** Waits until what matches `selector` has this text, or matches this pattern. */
  shows(selector, expected) {
    return eventually(async () => {
      const text = (await this.texts(selector)).join("\n");
      if (expected instanceof RegExp) assert.match(text, expected);
      else assert.equal(text, expected);
    });
  }

  hasAddress(hash) {
    return eventually(async () =>
      assert.equal(await this.page.evaluate(() => location.hash), hash),
    );
  }

  /** Returns once the page has heard of the new address. */
  goTo(hash) {
    return this.page.evaluate(async (hash) => {
      const old = location.href;
      const heard = new Promise((resolve) => addEventListener("hashchange", resolve));
      location.hash = hash;
      if (location.href !== old) await heard;
    }, hash);
  }

  /** Taps or clicks the first control whose name starts with `name`. An open dialog comes first. */
  async press(name, within = "body") {
    let { x, y } = await this.find(name, within);
    // The app ignores a tap on what has only just come up under the finger.
    const last = this.#lastTap;
    const isSamePlace = Math.hypot(x - last.x, y - last.y) < 30;
    if (isSamePlace && !(name === last.name && STEPS.test(name))) {
      await sleep(DOUBLE_TAP_MS);
      ({ x, y } = await this.find(name, within));
    }
    await this.tap(x, y, name);
  }

  /** The centre of a control, once there is one. */
  find(name, within = "body") {
    return eventually(() => this.page.evaluate(findControl, name, within));
  }

  async tap(x, y, name = "") {
    await (this.screen.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    this.#lastTap = { x, y, name };
  }

  /** Presses several controls in turn. */
  async choose(...names) {
    for (const name of names) await this.press(name);
  }

  /** Puts text in place of what a field has, as pasting does. */
  async fill(selector, text) {
    const field = await this.page.waitForSelector(selector, { visible: true });
    await field.evaluate((it) => (it.focus(), it.select()));
    await this.page.keyboard.sendCharacter(text);
  }

  /** Chooses an option of a list, once the list is there. */
  async select(selector, value) {
    await this.page.waitForSelector(selector);
    await this.page.select(selector, value);
  }

  /** Waits until a field has this value. */
  holds(selector, value) {
    return eventually(async () =>
      assert.equal(await this.page.$eval(selector, (it) => it.value), value),
    );
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Asserts that each selector matches something that is whole on the screen, and not covered. */
  async hasInView(...selectors) {
    assert.deepEqual(await this.page.evaluate(findOutOfView, selectors), []);
  }

  /** Asserts that a screen reader has a name for every control. */
  async hasNamedControls() {
    const roles = ["button", "link", "textbox", "searchbox", "checkbox", "radio"];
    const nodes = [await this.page.accessibility.snapshot()];
    for (const node of nodes) nodes.push(...(node.children ?? []));
    assert.deepEqual(
      nodes.filter(({ role, name }) => roles.includes(role) && !name),
      [],
    );
  }

  async hasReadableText() {
    for (const value of ["light", "dark"]) {
      await this.page.emulateMediaFeatures([{ name: "prefers-color-scheme", value }]);
      assert.deepEqual(await this.page.evaluate(findFaintText), [], `in the ${value} scheme`);
    }
  }
}

// The functions below run in the page.

/** A page hears of a new address in a later task, and shows the old screen until then. */
export function watchAddress() {
  const hear = () => (window.heardAddress = location.href);
  hear();
  addEventListener("hashchange", hear);
  for (const name of ["pushState", "replaceState"]) {
    const change = history[name].bind(history);
    history[name] = (...values) => (change(...values), hear());
  }
}

export function findControl(name, within) {
  if (window.heardAddress !== location.href) throw new Error("the screen is about to change");
  const root = document.querySelector("dialog[open]") ?? document.querySelector(within);
  const nameOf = (control) => control.getAttribute("aria-label") ?? control.innerText.trim();
  const controls = [...root.querySelectorAll("a, button, label, summary")];
  const control = controls.find((it) => it.checkVisibility() && nameOf(it).startsWith(name));
  if (!control) throw new Error(`no control is named ${name}`);
  control.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = control.getClientRects()[0];
  const centre = { x: x + width / 2, y: y + height / 2 };
  const top = document.elementFromPoint(centre.x, centre.y);
  if (!control.contains(top)) throw new Error(`${name} is covered`);
  return centre;
}

export function findOutOfView(selectors) {
  const isInView = (element) =>
    [...element.getClientRects()].every(({ left, top, right, bottom }) =>
      [
        [left + 6, top + 3],
        [right - 6, bottom - 3],
      ].every(([x, y]) => {
        const shown = document.elementFromPoint(x, y);
        return shown && (element.contains(shown) || shown === element.parentElement);
      }),
    );
  const faults = selectors.filter((selector) => {
    const elements = [...document.querySelectorAll(selector)].filter((it) => it.checkVisibility());
    return elements.length === 0 || !elements.every(isInView);
  });
  const isTooWide = document.documentElement.scrollWidth > document.documentElement.clientWidth;
  return isTooWide ? [...faults, "the page scrolls sideways"] : faults;
}

/** The texts whose contrast with their ground is under 4.5, as WCAG measures it. */
function findFaintText() {
  const luminance = (color) => {
    const [r, g, b] = color.match(/[\d.]+/g).map((value) => {
      const part = value / 255;
      return part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4;
    });
    return 0.2126 * r + 0.7152 * g + 0.0722 * b;
  };
  const groundOf = (element) => {
    const color = getComputedStyle(element).backgroundColor;
    return color === "rgba(0, 0, 0, 0)" ? groundOf(element.parentElement) : color;
  };
  const hasText = (element) =>
    [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
  return [...document.body.querySelectorAll("*")]
    .filter((element) => hasText(element) && element.checkVisibility())
    .filter((element) => {
      const pair = [getComputedStyle(element).color, groundOf(element)].map(luminance);
      return (Math.max(...pair) + 0.05) / (Math.min(...pair) + 0.05) < 4.5;
    })
    .map((element) => element.textContent.slice(0, 40));
}
