// Starts the WebAssembly module, and gives it what it imports. grader/web/browser.cpp is the other side.

/**
 * @typedef {object} CoreHost
 * @property {(file: number) => number} fileSize -1 where there is no such file
 * @property {(file: number, position: number, length: number) => Uint8Array} read
 * @property {(positions: number, budget: number) => void} searched
 */

/**
 * @param {WebAssembly.Module} module
 * @param {CoreHost} host
 * @returns {(request: object) => any} throws an Error with the core's message where a request fails
 */
export function startCore(module, host) {
  const memory = () => new Uint8Array(core.memory.buffer);
  /** @type {(file: number, position: number, address: number, length: number) => number} */
  function read(file, position, address, length) {
    try {
      const bytes = host.read(file, position, length);
      memory().set(bytes, address);
      return bytes.length;
    } catch {
      return -1;
    }
  }
  // The C library names a few system calls. The core has no use for them, and they do nothing here.
  const idle = new Proxy({}, { get: () => () => 0 });
  const imports = { page: { ...host, read }, env: idle, wasi_snapshot_preview1: idle };
  /** @type {any} */
  const core = new WebAssembly.Instance(module, imports).exports;
  core._initialize();

  return (request) => {
    const bytes = new TextEncoder().encode(JSON.stringify(request, wellFormed));
    const room = core.makeRoom(bytes.length);
    memory().set(bytes, room);
    const start = core.answer();
    const reply = JSON.parse(new TextDecoder().decode(memory().subarray(start, memory().indexOf(0, start))));
    if (reply.error !== undefined) throw new Error(reply.error);
    return reply;
  };
}

/**
 * Half of a surrogate pair is no character, and the core's JSON parser refuses it.
 * @type {(key: string, value: unknown) => unknown}
 */
const wellFormed = (_key, value) => (typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\uFFFD") : value);
