// Runs one task of worker.js at a time, off the page's thread.

/** @import { TASKS } from "./worker.js" */

/** @type {Worker | undefined} */
let worker;
let isBusy = false;

/** Ends the task that is running, if any. Its promise is never settled. */
export function stopBackground() {
  if (!isBusy) return;
  worker?.terminate();
  worker = undefined;
  isBusy = false;
}

/**
 * @template {keyof typeof TASKS} Task
 * @param {Task} task Takes the place of the one that is running.
 * @param {Parameters<(typeof TASKS)[Task]>} args
 * @returns {Promise<ReturnType<(typeof TASKS)[Task]>>}
 */
export function inBackground(task, ...args) {
  stopBackground();
  const running = (worker ??= new Worker("worker.js", { type: "module" }));
  isBusy = true;
  return new Promise((resolve, reject) => {
    /** @param {string} reason A worker that has failed is not used again. */
    const fail = (reason) => {
      stopBackground();
      reject(new Error(reason));
    };
    running.onerror = () => fail("a part of the app could not be loaded");
    running.onmessage = ({ data }) => {
      if ("error" in data) return fail(data.error);
      isBusy = false;
      resolve(data.value);
    };
    running.postMessage({ task, args });
  });
}
