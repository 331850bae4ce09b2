// Each lane's worker starts with its first job, and ends when it is idle or its job is given up.

const IDLE_MS = 15_000;

/** @type {Map<string, {worker: Worker, timer?: number}>} */
const running = new Map();

export const lanes = {
  /** Python sends a lane one job at a time. @param {string} lane @param {{toJs(): Uint8Array}} job */
  run(lane, job) {
    const { worker, timer } = running.get(lane) ?? {
      worker: new Worker(new URL("./lane-worker.js", import.meta.url), { type: "module" }),
    };
    clearTimeout(timer);
    running.set(lane, { worker });
    worker.postMessage({ lane, job: job.toJs() });
    return new Promise((resolve) => {
      /** @param {Uint8Array} [answer] */
      const finish = (answer) => {
        if (answer) running.set(lane, { worker, timer: setTimeout(() => lanes.stop(lane), IDLE_MS) });
        else lanes.stop(lane);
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

  /** @param {string} lane */
  stop(lane) {
    const { worker, timer } = running.get(lane) ?? {};
    clearTimeout(timer);
    worker?.terminate();
    running.delete(lane);
  },
};
