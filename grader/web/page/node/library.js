// The parts of Node.js's library that students' programs and the grader's callers use.
import { Buffer } from "buffer";
import { EventEmitter } from "events";
import { format, inspect } from "node-inspect-extracted";
import path from "path-browserify";

import { process, setImmediate, timerFunctions, write } from "./process.js";
import { vm } from "./vm.js";

/** @type {Record<string, string>} By their whole paths. */
export const files = Object.create(null);

/** @param {unknown} name */
const wholePath = (name) => path.resolve(process.cwd(), String(name));

/** @param {string} name */
function entriesOf(name) {
  const folder = path.join(wholePath(name), "/");
  const inside = Object.keys(files).filter((file) => file.startsWith(folder));
  return [...new Set(inside.map((file) => file.slice(folder.length).split("/")[0]))];
}

/** @param {string} name */
const kindOf = (name) => ({ isFile: () => wholePath(name) in files, isDirectory: () => entriesOf(name).length > 0 });

const fs = {
  /** @type {(name: string | number, options?: string | {encoding?: string}) => string | Uint8Array} */
  readFileSync(name, options) {
    const isInput = name === 0 || name === "/dev/stdin";
    if (!isInput && !(wholePath(name) in files)) {
      throw Object.assign(new Error(`ENOENT: no such file or directory, open '${name}'`), { code: "ENOENT" });
    }
    const bytes = isInput ? process.stdin.take() : Buffer.from(files[wholePath(name)]);
    return typeof options === "string" || options?.encoding ? bytes.toString() : bytes;
  },
  /** @type {(descriptor: number, buffer: Uint8Array, offset?: number, length?: number) => number} */
  readSync(_descriptor, buffer, offset = 0, length = buffer.length - offset) {
    const bytes = process.stdin.take(length);
    buffer.set(bytes, offset);
    return bytes.length;
  },
  /** @type {(descriptor: number, data: string | Uint8Array, offset?: number) => number} */
  writeSync(descriptor, data, offset = 0) {
    const part = typeof data === "string" ? data : data.subarray(offset);
    write(descriptor, part);
    return Buffer.byteLength(part);
  },
  /** @type {(name: string | number, data: string | Uint8Array) => void} */
  writeFileSync(name, data) {
    if (typeof name === "number" || name === "/dev/stdout") write(Number(name) || 1, data);
    else files[wholePath(name)] = String(data);
  },
  /** @type {(name: string | number, data: string | Uint8Array) => void} */
  appendFileSync: (name, data) => fs.writeFileSync(name, `${files[wholePath(name)] ?? ""}${data}`),
  /** @type {(name: string, options?: {withFileTypes?: boolean}) => unknown[]} */
  readdirSync: (name, options) =>
    entriesOf(name).map((entry) => (options?.withFileTypes ? { name: entry, ...kindOf(path.join(name, entry)) } : entry)),
  existsSync: (/** @type {string} */ name) => kindOf(name).isFile() || kindOf(name).isDirectory(),
  statSync: kindOf,
  realpathSync: wholePath,
};

/** As when input comes from a file: every line arrives at once, and one that nobody waits for is lost. */
class Lines extends EventEmitter {
  /** @type {((line: string) => void) | undefined} */
  #asking;
  #prompt = "> ";
  #closed = false;

  /** @param {{output?: {write(text: string): void}, prompt?: string}} options */
  constructor({ output, prompt }) {
    super();
    this.output = output;
    this.#prompt = prompt ?? this.#prompt;
    setImmediate(() => {
      for (const line of process.stdin.take().toString().match(/.*\r?\n|.+/g) ?? []) {
        const answer = this.#asking ?? ((text) => this.emit("line", text));
        this.#asking = undefined;
        answer(line.replace(/\r?\n/, ""));
      }
      setImmediate(() => this.close());
    });
  }

  /** @type {(text: string, answer?: (line: string) => void) => Promise<string> | undefined} */
  question(text, answer) {
    if (!answer) return new Promise((resolve) => void this.question(text, resolve));
    this.output?.write(text);
    this.#asking = answer;
    return undefined;
  }

  close() {
    if (this.#closed) return;
    this.#closed = true;
    this.emit("close");
  }

  /** @param {string} text */
  setPrompt(text) { this.#prompt = text; }
  prompt() { this.output?.write(this.#prompt); }
  pause() { return this; }
  resume() { return this; }

  async *[Symbol.asyncIterator]() {
    /** @type {string[]} */
    const lines = [];
    await new Promise((resolve) => this.on("line", (line) => lines.push(line)).on("close", resolve));
    yield* lines;
  }
}

const readline = {
  /** @type {(input: any, output?: any) => Lines} */
  createInterface: (input, output) => new Lines(input === process.stdin ? { output } : input),
};

/** @type {(holds: unknown, message?: string) => void} */
function assert(holds, message = "The expression evaluated to a falsy value") {
  if (!holds) throw Object.assign(new Error(message), { name: "AssertionError" });
}

/** @type {Record<string, any>} */
export const library = {
  __proto__: null,
  assert: Object.assign(assert, { ok: assert }),
  buffer: { Buffer },
  events: EventEmitter,
  fs,
  os: { EOL: "\n" },
  path,
  perf_hooks: { performance },
  process,
  readline,
  "readline/promises": readline,
  timers: timerFunctions,
  util: { format, inspect },
  vm,
};
