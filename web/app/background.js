// Runs one task of worker.js at a time, off the page's thread.

import { t } from "./say.js";
import { announce } from "./state/store.js";

/** @import { TASKS } from "./worker.js" */
/** @typedef {keyof typeof TASKS} Task */
/**
 * @template T
 * @typedef {{ value?: T, error?: string, retry: () => void }} Outcome Has neither while it waits.
 */

/** @type {Worker | undefined} */
let worker;
/** @type {Task | undefined} */
let running;
/** @type {Map<Task, { inputs: string[], outcome: Outcome<any> }>} The latest of each task. */
const outcomes = new Map();

function stopWorker() {
  worker?.terminate();
  worker = running = undefined;
}

/**
 * @template {Task} Name
 * @param {Name} name Takes the place of the one that is running, whose promise is never settled.
 * @param {Parameters<(typeof TASKS)[Name]>} args
 * @returns {Promise<ReturnType<(typeof TASKS)[Name]>>}
 */
export function inBackground(name, ...args) {
  if (running) {
    outcomes.delete(running);
    stopWorker();
  }
  return new Promise((resolve, reject) => {
    /** @param {string} reason A worker that has failed is not used again. */
    const fail = (reason) => {
      stopWorker();
      reject(new Error(reason));
    };
    worker ??= new Worker("worker.js", { type: "module" });
    running = name;
    worker.onerror = () => fail(t("app.partMissing"));
    worker.onmessage = ({ data }) => {
      if ("error" in data) return fail(data.error);
      running = undefined;
      resolve(data.value);
    };
    worker.postMessage({ task: name, args });
  });
}

/**
 * What a task has made of these arguments so far. The first call starts it, and its end is
 * announced like a change of state, so a view can simply ask again.
 * @template {Task} Name
 * @param {Name} name
 * @param {Parameters<(typeof TASKS)[Name]>} args
 * @returns {Outcome<ReturnType<(typeof TASKS)[Name]>>}
 */
export function outcomeOf(name, ...args) {
  const inputs = args.map((arg) => (typeof arg === "string" ? arg : JSON.stringify(arg)));
  const latest = outcomes.get(name);
  if (latest?.inputs.every((input, index) => input === inputs[index])) return latest.outcome;
  /** @type {Outcome<any>} */
  const outcome = {
    retry() {
      outcomes.delete(name);
      announce("background");
    },
  };
  inBackground(name, ...args)
    .then(
      (value) => (outcome.value = value),
      (error) => (outcome.error = error.message),
    )
    .then(() => announce("background"));
  outcomes.set(name, { inputs, outcome });
  return outcome;
}
