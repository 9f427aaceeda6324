// Working offline, and going from one version to the next. A page never mixes two.

import { notify } from "./notice.js";
import { reasonOf, t } from "./say.js";

/** @param {ServiceWorker} next */
function offer(next) {
  notify(t("new-version"), { label: t("update"), act: () => next.postMessage("start") });
}

/** @param {ServiceWorkerContainer} workers */
async function register(workers) {
  let running = workers.controller;
  workers.addEventListener("controllerchange", () => {
    // The state is stored, so the new version goes on where this one is.
    if (running) location.reload();
    running = workers.controller;
  });
  const registration = await workers.register("service-worker.js");
  // A page that has only just opened has nothing to interrupt.
  if (running) registration.waiting?.postMessage("start");
  const watch = () => {
    const next = registration.installing;
    next?.addEventListener("statechange", () => {
      if (next.state === "installed" && running) offer(next);
    });
  };
  watch();
  registration.addEventListener("updatefound", watch);
}

export function watchVersions() {
  // Browsers offer service workers only on HTTPS and on localhost.
  if (!navigator.serviceWorker) return;
  register(navigator.serviceWorker).catch((error) => {
    notify(reasonOf(error, "not-offline"));
  });
}
