// Runs one task of worker.js at a time, off the page's thread.

/** @import { TASKS } from "./worker.js" */

/** @type {Worker | undefined} */
let worker;
/** @type {string | undefined} The name of the task that is running. */
let task;

/** @param {string | undefined} name The style sheet shows what the page is waiting for. */
function setTask(name) {
  task = name;
  document.body.dataset.task = name ?? "";
}

/** Ends the task that is running, if any. Its promise is never settled. */
export function stopBackground() {
  if (!task) return;
  worker?.terminate();
  worker = undefined;
  setTask(undefined);
}

/**
 * @template {keyof typeof TASKS} Task
 * @param {Task} name Takes the place of the one that is running.
 * @param {Parameters<(typeof TASKS)[Task]>} args
 * @returns {Promise<ReturnType<(typeof TASKS)[Task]>>}
 */
export function inBackground(name, ...args) {
  stopBackground();
  const running = (worker ??= new Worker("worker.js", { type: "module" }));
  setTask(name);
  return new Promise((resolve, reject) => {
    /** @param {string} reason A worker that has failed is not used again. */
    const fail = (reason) => {
      stopBackground();
      reject(new Error(reason));
    };
    running.onerror = () => fail("a part of the app could not be loaded");
    running.onmessage = ({ data }) => {
      if ("error" in data) return fail(data.error);
      setTask(undefined);
      resolve(data.value);
    };
    running.postMessage({ task: name, args });
  });
}
