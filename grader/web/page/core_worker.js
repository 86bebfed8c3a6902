// The worker in which the core runs, so that the page stays usable through a long search or a long log.
import { startCore } from "./core.js";
import { makeRun } from "./make_run.js";

const progressMilliseconds = 100;
// Once a program has run out of time, it would make the student wait as long again for each further case.
const secondsAfterTimeout = 2;

/** @type {(Blob | Uint8Array)[]} The request's files, and then the output of each run. */
let files = [];
let searched = 0;
let lastReport = 0;

/** @type {import("./core.js").CoreHost} */
const host = {
  fileSize(number) {
    const file = files[number];
    return file instanceof Blob ? file.size : (file?.length ?? -1);
  },
  read(number, position, length) {
    const file = files[number];
    if (!(file instanceof Blob)) return file.subarray(position, position + length);
    return new Uint8Array(new FileReaderSync().readAsArrayBuffer(file.slice(position, position + length)));
  },
  searched(positions, budget) {
    searched += positions;
    if (performance.now() - lastReport < progressMilliseconds) return;
    lastReport = performance.now();
    postMessage({ progress: { searched, budget } });
  },
};

/** @type {ReturnType<typeof startCore> | undefined} */
let ask;

/**
 * The core cannot wait for a program. It stops at the first run that it lacks, and is asked again with that run.
 * @param {{module: WebAssembly.Module, request: object, blobs: Blob[]}} message
 */
async function answer({ module, request, blobs }) {
  ask ??= startCore(module, host);
  [files, searched, lastReport] = [blobs, 0, performance.now()];
  let reply = ask(request);
  let mostSeconds = Infinity;
  for (let runs = 1; reply.run; runs++) {
    postMessage({ progress: { runs } });
    const { output, end } = await makeRun({ ...reply.run, seconds: Math.min(reply.run.seconds, mostSeconds) });
    if (end.excess === "time") mostSeconds = secondsAfterTimeout;
    reply = ask({ action: "resume", ...end, path: `#${files.push(output) - 1}` });
  }
  return reply;
}

onmessage = async ({ data }) => {
  try {
    postMessage({ reply: await answer(data) });
  } catch (error) {
    // After a trap the module's memory cannot be trusted.
    ask = undefined;
    postMessage({ error: error instanceof Error ? error.message : String(error) });
  }
};
