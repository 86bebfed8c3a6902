// `process`, `console` and the timers. A run ends, as in Node.js, when it calls exit() or has nothing left to wait for.
import { Buffer } from "buffer";
import { EventEmitter } from "events";
import { format } from "node-inspect-extracted";

import { browser } from "./realm.js";

// Output is sent at once at first, so that it survives an endless loop. Later it goes in blocks, which is much faster.
const writesSentAtOnce = 2000;
const blockCharacters = 1 << 16;

const unsent = { printed: "", errors: "" };
let writes = 0;

/** @param {number} [status] */
export function send(status) {
  browser.postMessage({ ...unsent, status });
  unsent.printed = unsent.errors = "";
}

/** @type {(descriptor: number, data: unknown) => void} */
export function write(descriptor, data) {
  unsent[descriptor === 2 ? "errors" : "printed"] += data instanceof Uint8Array ? Buffer.from(data).toString() : data;
  if (++writes <= writesSentAtOnce || unsent.printed.length + unsent.errors.length >= blockCharacters) send();
}

/** @type {{due: number, action: () => void, cancelled?: boolean}[]} In order. Time is not waited for, only counted. */
const timers = [];
let clock = 0;

/** @type {(action: Function, delay?: number, ...values: unknown[]) => object} */
function later(action, delay = 0, ...values) {
  const timer = { due: clock + (Number(delay) || 0), action: () => action(...values), ref() {}, unref() {} };
  let place = timers.length;
  while (place > 0 && timers[place - 1].due > timer.due) place--;
  timers.splice(place, 0, timer);
  return timer;
}

/** @param {any} timer */
const cancel = (timer) => void (timer && (timer.cancelled = true));

/** @type {(action: Function, ...values: unknown[]) => object} */
export const setImmediate = (action, ...values) => later(action, 0, ...values);

export const timerFunctions = {
  setTimeout: later,
  setImmediate,
  /** @type {(action: Function, delay?: number, ...values: unknown[]) => object} */
  setInterval(action, delay, ...values) {
    const interval = { cancelled: false, ref() {}, unref() {} };
    const tick = () => interval.cancelled || (later(tick, delay || 1), action(...values));
    later(tick, delay || 1);
    return interval;
  },
  clearTimeout: cancel,
  clearInterval: cancel,
  clearImmediate: cancel,
};

/** @param {number} descriptor */
const outputStream = (descriptor) =>
  Object.assign(new EventEmitter(), {
    fd: descriptor,
    /** @type {(data: unknown, ...rest: unknown[]) => boolean} */
    write(data, ...rest) {
      write(descriptor, data);
      for (const done of rest) if (typeof done === "function") setImmediate(done);
      return true;
    },
  });

/** Standard input. All of it arrives at once, soon after somebody first listens. */
class Input extends EventEmitter {
  fd = 0;
  rest = Buffer.alloc(0);
  #decodes = false;
  #flows = false;

  constructor() {
    super();
    this.on("newListener", (name) => ["data", "readable"].includes(name) && this.resume());
  }

  take(count = Infinity) {
    const taken = this.rest.subarray(0, count);
    this.rest = this.rest.subarray(taken.length);
    return taken;
  }

  read() {
    if (this.rest.length === 0) return null;
    return this.#decodes ? this.take().toString() : this.take();
  }

  setEncoding() {
    this.#decodes = true;
    return this;
  }

  resume() {
    if (this.#flows) return this;
    this.#flows = true;
    setImmediate(() => {
      this.emit("readable");
      if (this.rest.length > 0) this.emit("data", this.read());
      setImmediate(() => ["end", "close"].forEach((name) => this.emit(name)));
    });
    return this;
  }

  pause() { return this; }
  destroy() { return this; }

  async *[Symbol.asyncIterator]() {
    if (this.rest.length > 0) yield this.read();
  }
}

/** What exit() throws to leave the script. Whatever a script does after catching it is ignored. */
export const exited = Symbol("exited");

export const process = Object.assign(new EventEmitter(), {
  argv: ["node"],
  env: /** @type {Record<string, string>} */ ({}),
  exitCode: /** @type {number | undefined} */ (undefined),
  platform: "linux",
  version: "v20.0.0",
  versions: { node: "20.0.0" },
  stdin: new Input(),
  stdout: outputStream(1),
  stderr: outputStream(2),
  openStdin: () => process.stdin.resume(),
  cwd: /** @returns {string} */ () => "/",
  hrtime: Object.assign(() => [0, 0], { bigint: () => BigInt(Math.round(performance.now() * 1e6)) }),
  memoryUsage: () => ({ rss: 0, heapTotal: 0, heapUsed: 0 }),
  /** @type {(action: Function, ...values: unknown[]) => void} */
  nextTick: (action, ...values) => queueMicrotask(() => action(...values)),
  /** @type {(status?: number) => never} */
  exit(status) {
    finish(status);
    throw exited;
  },
});

/** @param {number} [status] */
export function finish(status) {
  process.exitCode = status ?? process.exitCode ?? 0;
  const listeners = process.listeners("exit");
  process.removeAllListeners("exit");
  for (const listener of listeners) listener(process.exitCode);
  send(Number(process.exitCode) || 0);
}

/** Each timer has a turn of the browser's own loop, so that promises settle between two. */
export function runTimers() {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    const timer = timers.shift();
    // The browser tells of a rejected promise in a turn of its own, which must come before the end.
    if (!timer) return void browser.setTimeout(() => (timers.length > 0 ? port2.postMessage(0) : finish()));
    port2.postMessage(0);
    clock = timer.due;
    if (!timer.cancelled) timer.action();
  };
  port2.postMessage(0);
}

/** @param {import("events").EventEmitter & {write(text: string): void}} stream */
const printer = (stream) => (/** @type {unknown[]} */ ...values) => void stream.write(`${format(...values)}\n`);

export const console = {
  ...Object.fromEntries(Object.keys(globalThis.console).map((name) => [name, () => undefined])),
  ...Object.fromEntries(["log", "info", "debug", "dir", "table"].map((name) => [name, printer(process.stdout)])),
  ...Object.fromEntries(["error", "warn", "trace"].map((name) => [name, printer(process.stderr)])),
};
