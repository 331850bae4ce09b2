// A worker for one lane's slow jobs. It answers nothing but `undefined` if it fails.

import { DownloadError, fetchBytes, startPython } from "./start-python.js";

const started = startPython().then((python) =>
  python.pyimport("monte_rolla.browser.jobs").LaneWorker(fetchBytes),
);

onmessage = async ({ data: { lane, job } }) => {
  try {
    const answer = await (await started).run(lane, job);
    postMessage(answer.toJs());
    answer.destroy();
  } catch (error) {
    if (!(error instanceof DownloadError)) console.error(error);
    postMessage(undefined);
  }
};
