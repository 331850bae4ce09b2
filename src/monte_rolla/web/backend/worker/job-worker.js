// A worker for one queue's slow jobs. It answers nothing but `undefined` if it fails.

import { DownloadError, fetchBytes, startPython } from "./start-python.js";

const started = startPython();

onmessage = async ({ data: { queue, job } }) => {
  try {
    const answer = await (await started).pyimport("monte_rolla.browser.jobs").run_job(queue, job, fetchBytes);
    postMessage(answer.toJs());
    answer.destroy();
  } catch (error) {
    if (!(error instanceof DownloadError)) console.error(error);
    postMessage(undefined);
  }
};
