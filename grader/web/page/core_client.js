// The page's end of a worker in which the core runs.
import { byId } from "./elements.js";

const compiled = (async () => {
  const zipped = Uint8Array.from(atob(byId("core").textContent ?? ""), (letter) => letter.charCodeAt(0));
  const bytes = new Blob([zipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(bytes).arrayBuffer());
})();
const workerUrl = URL.createObjectURL(new Blob([CORE_WORKER], { type: "text/javascript" }));

/** What a request is refused with after cancel(). */
export class Cancelled extends Error {}

/** Answers requests one at a time, in order. */
export class CoreClient {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {Set<(error: Error) => void>} */
  #waiting = new Set();

  /**
   * The request names the blob at index i by the path "#i".
   * @template {keyof Replies} Action
   * @param {Action} action
   * @param {object} [details]
   * @param {{blobs?: Blob[], onProgress?: (progress: Progress) => void}} [options]
   * @returns {Promise<Replies[Action]>}
   */
  ask(action, details = {}, { blobs = [], onProgress } = {}) {
    const turn = Promise.all([compiled, this.#queue]);
    const answered = new Promise((resolve, reject) => {
      this.#waiting.add(reject);
      const send = (/** @type {WebAssembly.Module} */ module) => {
        if (!this.#waiting.has(reject)) return;
        this.#worker ??= new Worker(workerUrl);
        this.#worker.onerror = () => reject(new Error("this browser could not start the checker"));
        this.#worker.onmessage = ({ data }) => {
          if (data.progress) return onProgress?.(data.progress);
          this.#waiting.delete(reject);
          return data.error === undefined ? resolve(data.reply) : reject(new Error(data.error));
        };
        this.#worker.postMessage({ module, request: { action, ...details }, blobs });
      };
      turn.then(([module]) => send(module)).catch(reject);
    });
    this.#queue = answered.catch(() => undefined);
    return answered;
  }

  /** Stops what it is doing, and drops what waits. */
  cancel() {
    if (this.#waiting.size === 0) return;
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const reject of this.#waiting) reject(new Cancelled());
    this.#waiting.clear();
  }
}

/** For requests that take no time. It is never cancelled. */
export const quickCore = new CoreClient();
