// node make_page.mjs FOLDER: puts FOLDER/hanoi-core.wasm and grader/web/page into FOLDER/hanoi-checker.html.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { build } from "esbuild";

import { startCore } from "../../grader/web/page/core.js";

const sources = "grader/web/page";
const folder = process.argv[2];

/** @type {(entry: string, texts?: Record<string, string>) => Promise<string>} `texts` become constants of the script */
async function bundled(entry, texts = {}) {
  const define = Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, JSON.stringify(text)]));
  const options = { bundle: true, minify: true, target: "es2022", define };
  return (await build({ ...options, entryPoints: [join(sources, entry)], write: false })).outputFiles[0].text;
}

const core = readFileSync(join(folder, "hanoi-core.wasm"));
const noHost = { fileSize: () => -1, read: () => new Uint8Array(), searched: () => undefined };
const { version, style, script } = startCore(new WebAssembly.Module(core), noHost)({ action: "page_parts" });
const coreWorker = await bundled("core_worker.js", { NODE_WORKER: await bundled("node/worker.js") });

/** @type {Record<string, string>} */
const slots = {
  version,
  style: style + readFileSync(join(sources, "checker.css"), "utf8"),
  core: gzipSync(core, { level: 9 }).toString("base64"),
  feedbackScript: script,
  script: await bundled("main.js", { CORE_WORKER: coreWorker }),
};
const page = readFileSync(join(sources, "checker.html"), "utf8").replace(/{{(\w+)}}/g, (_, name) => slots[name]);
const path = join(folder, "hanoi-checker.html");
writeFileSync(path, page);
console.log(`Made ${path} (${(Buffer.byteLength(page) / 2 ** 20).toFixed(1)} MiB)`);
