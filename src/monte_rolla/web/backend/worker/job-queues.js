// Each queue's worker starts with its first job, and ends when it is idle or its job is given up.

/** A child who is building her mountain pauses for longer, and must not then wait for a worker. @param {string} queue */
const idleMs = (queue) => (queue === "pictures" ? 60_000 : 15_000);

/** @type {Map<string, {worker: Worker, timer?: number}>} */
const running = new Map();

export const queues = {
  /** Python sends a queue one job at a time. @param {string} queue @param {{toJs(): Uint8Array}} job */
  run(queue, job) {
    const { worker, timer } = running.get(queue) ?? {
      worker: new Worker(new URL("./job-worker.js", import.meta.url), { type: "module" }),
    };
    clearTimeout(timer);
    running.set(queue, { worker });
    worker.postMessage({ queue, job: job.toJs() });
    return new Promise((resolve) => {
      /** @param {Uint8Array} [answer] */
      const finish = (answer) => {
        if (answer)
          running.set(queue, { worker, timer: setTimeout(() => queues.stop(queue), idleMs(queue)) });
        else queues.stop(queue);
        resolve(answer);
      };
      worker.onmessage = ({ data }) => finish(data);
      worker.onerror = (event) => {
        // Or else it would count as a fault of this worker too.
        event.preventDefault();
        finish();
      };
    });
  },

  /** @param {string} queue */
  stop(queue) {
    const { worker, timer } = running.get(queue) ?? {};
    clearTimeout(timer);
    worker?.terminate();
    running.delete(queue);
  },
};
