// Runs one command of a student's program in a worker of its own, and stops it at its limits.
//
// A worker that is made from a data: URL belongs to no origin, so it reaches nothing that the page or its site has
// stored. It inherits the page's Content-Security-Policy, which allows no request of any kind.

const mostErrorCharacters = 20_000;
const mostWorkers = 4;
const starter = "data:text/javascript,onmessage=({data})=>(0,eval)(data)";

/**
 * @param {Run} run
 * @param {(text: string) => boolean} takeOutput returns whether the program may go on
 * @returns {Promise<PartEnd>}
 */
function runWorker(run, takeOutput) {
  const worker = new Worker(starter);
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  let errors = "";
  const ended = new Promise((resolve, reject) => {
    worker.onerror = (event) => reject(new Error(`this browser could not start the program: ${event.message}`));
    worker.onmessage = ({ data }) => {
      timer ??= setTimeout(() => resolve({ status: 0, errors, outOfTime: true }), run.seconds * 1000);
      errors += data.errors.slice(0, mostErrorCharacters - errors.length);
      try {
        const goesOn = (data.printed === "" || takeOutput(data.printed)) && data.status === undefined;
        if (!goesOn) resolve({ status: data.status & 255, errors, outOfTime: false });
      } catch (error) {
        reject(error);
      }
    };
  });
  worker.postMessage(NODE_WORKER);
  worker.postMessage(run);
  return ended.finally(() => {
    clearTimeout(timer);
    worker.onmessage = null;
    worker.terminate();
  });
}

/**
 * Runs the command once for each trial, several at a time, until one meets a limit. What follows that one is not used.
 * @param {Run} run
 * @param {(part: number, text: string) => boolean} takeOutput
 */
export async function makeRun(run, takeOutput) {
  /** @type {PartEnd[]} */
  const ends = [];
  let next = 0;
  let isCut = false;
  async function takeTurns() {
    while (next < run.trials.length && !isCut && !ends.some((end) => end.outOfTime)) {
      const part = next++;
      const environment = [...run.environment, `HANOI_TRIALS=${run.trials[part]}`];
      ends[part] = await runWorker({ ...run, environment }, (text) => {
        const goesOn = takeOutput(part, text);
        isCut ||= !goesOn;
        return goesOn;
      });
    }
  }
  await Promise.all(Array.from({ length: Math.min(mostWorkers, navigator.hardwareConcurrency || 1) }, takeTurns));
  return ends;
}
