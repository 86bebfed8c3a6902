// The worker in which the core runs, so that the page stays usable through a long search or a long log.
import { startCore } from "./core.js";
import { makeRun } from "./make_run.js";

const progressMilliseconds = 100;

/** @type {Blob[]} */
let files = [];
let searched = 0;
let lastReport = 0;

/** @type {import("./core.js").CoreHost} */
const host = {
  fileSize: (number) => files[number]?.size ?? -1,
  read: (number, position, length) =>
    new Uint8Array(new FileReaderSync().readAsArrayBuffer(files[number].slice(position, position + length))),
  searched(positions, budget) {
    searched += positions;
    if (performance.now() - lastReport < progressMilliseconds) return;
    lastReport = performance.now();
    postMessage({ progress: { searched, budget } });
  },
};

/** @type {ReturnType<typeof startCore> | undefined} */
let core;

/**
 * The core cannot wait for a program. It stops at the first run that it lacks, and is asked again with that run.
 * @param {{module: WebAssembly.Module, request: object, blobs: Blob[]}} message
 */
async function answer({ module, request, blobs }) {
  const ask = (core ??= startCore(module, host));
  [files, searched, lastReport] = [blobs, 0, performance.now()];
  let reply = ask(request);
  for (let runs = 1; reply.run; runs++) {
    postMessage({ progress: { runs } });
    const ends = await makeRun(reply.run, (part, text) => ask({ action: "printed", part, text }));
    reply = ask({ action: "resume", ends });
  }
  return reply;
}

onmessage = async ({ data }) => {
  try {
    postMessage({ reply: await answer(data) });
  } catch (error) {
    // After a trap the module's memory cannot be trusted.
    core = undefined;
    postMessage({ error: error instanceof Error ? error.message : String(error) });
  }
};
