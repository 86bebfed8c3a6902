// Runs one command of a student's program in a worker of its own, and holds it to its limits.
//
// A worker that is made from a data: URL belongs to no origin, so it reaches nothing that the page or its site has
// stored. It inherits the page's Content-Security-Policy, which allows no request of any kind.

const mostErrorCharacters = 20_000;
const starter = "data:text/javascript,onmessage=({data})=>(0,eval)(data)";

/**
 * The part of `text` that is within the limits, which it lowers.
 * @type {(text: string, left: {lines: number, bytes: number}) => string}
 */
function allowedPart(text, left) {
  let end = 0;
  while (end < text.length && left.lines > 0) {
    const next = text.indexOf("\n", end) + 1 || text.length;
    if (next > left.bytes) break;
    if (text[next - 1] === "\n") left.lines -= 1;
    end = next;
  }
  left.bytes -= end;
  return text.slice(0, end);
}

/**
 * @param {Run} run
 * @returns {Promise<{output: Uint8Array | Blob, end: RunEnd}>}
 */
export function makeRun(run) {
  return new Promise((resolve, reject) => {
    const worker = new Worker(starter);
    const left = { lines: run.mostLines, bytes: run.mostBytes };
    /** @type {Uint8Array<ArrayBuffer>[]} */
    const parts = [];
    let errors = "";
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let timer;

    /** @type {(status: number, excess: RunEnd["excess"]) => Promise<void>} */
    async function finish(status, excess) {
      clearTimeout(timer);
      worker.onmessage = null;
      worker.terminate();
      const whole = parts.length === 1 ? parts[0] : new Uint8Array(await new Blob(parts).arrayBuffer());
      // Half a move would make the whole log unreadable.
      const output = excess ? whole.subarray(0, whole.lastIndexOf(10) + 1) : whole;
      resolve({ output, end: { status, errors, excess, seconds: run.seconds } });
    }

    worker.onerror = (event) => reject(new Error(`this browser could not start the program: ${event.message}`));
    worker.onmessage = ({ data }) => {
      timer ||= setTimeout(() => finish(0, "time"), run.seconds * 1000);
      errors += String(data.errors).slice(0, mostErrorCharacters - errors.length);
      const printed = String(data.printed);
      const allowed = allowedPart(printed, left);
      if (allowed) parts.push(new TextEncoder().encode(allowed));
      if (allowed.length < printed.length) finish(0, "output");
      else if (data.status !== undefined) finish(Number(data.status) & 255, "");
    };
    worker.postMessage(NODE_WORKER);
    worker.postMessage(run);
  });
}
