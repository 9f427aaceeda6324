// Starting the browsers that are installed. None is downloaded.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, before } from "node:test";
import puppeteer from "puppeteer-core";
import { Tab } from "./tab.js";

const TOUCH = { hasTouch: true, isMobile: true };
export const SCREENS = {
  phone: { width: 360, height: 640, ...TOUCH },
  landscape: { width: 640, height: 360, isLandscape: true, ...TOUCH },
  desktop: { width: 1280, height: 800 },
};

const PATIENCE_MS = 120_000;

function findProgram(...names) {
  const folders = process.env.PATH.split(delimiter);
  const found = names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
  if (!found) throw new Error(`${names[0]} is not on PATH`);
  return found;
}

export function launchChromium() {
  // Chromium's sandbox refuses to start as root.
  const sandbox = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  return puppeteer.launch({
    executablePath: process.env.CHROMIUM ?? findProgram("chromium", "google-chrome"),
    args: ["--disable-gpu", "--disable-quic", "--disable-component-update", ...sandbox],
    timeout: PATIENCE_MS,
  });
}

export function launchFirefox() {
  return puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? findProgram("firefox-esr", "firefox"),
    timeout: PATIENCE_MS,
  });
}

/**
 * Keeps one browser for a file of tests. Returns a function that opens a page as a new visitor,
 * and fails the test if that page throws.
 */
export function useBrowser(launch = launchChromium) {
  let browser;
  before(async () => (browser = await launch()));
  after(() => browser?.close());
  return async (test, url, { screen = SCREENS.phone, prepare } = {}) => {
    const context = await browser.createBrowserContext();
    const tab = await Tab.open(context, url, screen, prepare);
    test.after(async () => {
      await context.close();
      if (tab.errors.length > 0) throw tab.errors[0];
    });
    return tab;
  };
}
