// Runs the tasks of worker.js off the page's thread. Each has its own worker, so none stops another.

import { AppError, reasonOf, t } from "./say.js";
import { announce } from "./state/store.js";

/** @import { TASKS } from "./worker.js" */
/** @typedef {keyof typeof TASKS} Task */
/**
 * @template T
 * @typedef {object} Outcome It has neither a value nor an error while it waits.
 * @property {T} [value]
 * @property {string} [error]
 * @property {number} [progress] From 0 to 1, if the task tells of it.
 * @property {() => void} retry
 */

/** @type {Map<Task, Worker>} */
const idle = new Map();
/** @type {Map<Task, Worker>} */
const running = new Map();
/** @type {Map<Task, { inputs: string[], outcome: Outcome<any> }>} The latest of each task. */
const outcomes = new Map();

/** @param {Task} name Its promise is never settled. */
export function stopTask(name) {
  running.get(name)?.terminate();
  running.delete(name);
}

/** @param {Task} name If it has not ended, it is stopped, and `outcomeOf` starts it anew. */
export function abandonTask(name) {
  if (running.has(name)) outcomes.delete(name);
  stopTask(name);
}

/**
 * @param {Task} name
 * @param {number} progress
 */
function noteProgress(name, progress) {
  const latest = outcomes.get(name);
  if (latest) latest.outcome.progress = progress;
  announce("background");
}

/**
 * @template {Task} Name
 * @param {Name} name Takes the place of an earlier run that has not ended.
 * @param {Parameters<(typeof TASKS)[Name]>} args
 * @returns {Promise<ReturnType<(typeof TASKS)[Name]>>}
 */
export function inBackground(name, ...args) {
  stopTask(name);
  const worker = idle.get(name) ?? new Worker("worker.js", { type: "module" });
  idle.delete(name);
  running.set(name, worker);
  return new Promise((resolve, reject) => {
    /** @param {Error} error A worker that has failed is not used again. */
    const fail = (error) => {
      stopTask(name);
      reject(error);
    };
    worker.onerror = () => fail(new AppError(t("part-missing")));
    worker.onmessage = ({ data }) => {
      if ("progress" in data) return noteProgress(name, data.progress);
      if ("error" in data) return fail(new Error(data.error));
      running.delete(name);
      idle.set(name, worker);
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
      (error) => (outcome.error = reasonOf(error)),
    )
    .then(() => announce("background"));
  outcomes.set(name, { inputs, outcome });
  return outcome;
}
