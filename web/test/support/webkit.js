// WebKitGTK under Xvfb. Puppeteer cannot drive it, so this speaks a little of WebDriver.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { scratch } from "./files.js";
import { DOUBLE_TAP_MS, eventually, findControl, findOutOfView, watchAddress } from "./tab.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export class WebKit {
  #address;

  /** The browser is closed when the test ends. */
  static async launch(test) {
    const port = await freePort();
    const env = { ...process.env, XDG_DATA_HOME: scratch, XDG_CACHE_HOME: scratch };
    // In a group of its own, so that one signal ends the display, the driver and the browser.
    const options = { env, detached: true, stdio: "ignore" };
    const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], options);
    await once(driver, "spawn");
    test.after(() => process.kill(-driver.pid));
    const browser = new WebKit();
    browser.#address = `http://127.0.0.1:${port}`;
    await eventually(() => browser.#ask("/status"));
    const { sessionId } = await browser.#ask("/session", { capabilities: {} });
    browser.#address += `/session/${sessionId}`;
    return browser;
  }

  async #ask(path, body) {
    const request = body && { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(this.#address + path, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  async open(url) {
    await this.#ask("/url", { url });
    await this.evaluate(watchAddress);
  }

  async reload() {
    await this.#ask("/refresh", {});
    await this.evaluate(watchAddress);
  }

  evaluate(script, ...args) {
    return this.#ask("/execute/sync", { script: `return (${script})(...arguments)`, args });
  }

  /** Clicks controls in turn, as `Tab.choose` does. */
  async choose(...names) {
    for (const name of names) {
      const { x, y } = await eventually(() => this.evaluate(findControl, name, "body"));
      const actions = [
        { type: "pause", duration: DOUBLE_TAP_MS },
        { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ];
      await this.#ask("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    }
  }

  shows(selector, pattern) {
    const textOf = (selector) => document.querySelector(selector).innerText;
    return eventually(async () => assert.match(await this.evaluate(textOf, selector), pattern));
  }

  async hasInView(...selectors) {
    assert.deepEqual(await this.evaluate(findOutOfView, selectors), []);
  }
}
