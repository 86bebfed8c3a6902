// Starts the page, and gives other scripts `hanoi.check`.
import { startChecking } from "./check.js";
import { chosen, ownCourse, startChoosing } from "./choice.js";
import { CoreClient, quickCore } from "./core_client.js";
import { byId, messageOf } from "./elements.js";
import { clearFeedback } from "./feedback.js";
import { startPlaying } from "./play.js";
import { startRunning } from "./run.js";
import { startTabs } from "./tabs.js";
import { startWriting } from "./write.js";

const scriptsCore = new CoreClient();

/**
 * The results that `hanoi-grader check SPEC -n N --format json` prints for the log on standard input.
 * @param {{spec: string, n?: number | number[], log: BlobPart}} wanted `spec` is a built-in name or YAML
 */
async function check({ spec, n, log }) {
  if (typeof spec !== "string") throw new TypeError("spec must be a built-in name or YAML text");
  if (typeof log !== "string" && !(log instanceof Blob || log instanceof ArrayBuffer || ArrayBuffer.isView(log))) {
    throw new TypeError("log must be a text, a Blob or bytes");
  }
  return scriptsCore.ask("check", { spec, sizes: [n ?? []].flat(), path: "#0" }, { blobs: [new Blob([log])] });
}

async function start() {
  const catalogue = ownCourse ? null : await quickCore.ask("catalogue");
  byId("write-tab").hidden = catalogue === null;
  startTabs();
  startChecking();
  startRunning();
  startPlaying();
  if (catalogue) startWriting(catalogue);
  // Feedback on one puzzle must not stand beside the drawing of another.
  chosen.addEventListener("change", clearFeedback);
  byId("puzzle-details", HTMLDetailsElement).open = matchMedia("(min-width: 58rem)").matches;
  await startChoosing(catalogue);
  if (!chosen.now) throw new Error(byId("choice-fault").textContent ?? "");
  [byId("loading").hidden, byId("workspace").hidden] = [true, false];
}

Object.assign(globalThis, { hanoi: { check } });
start().catch((error) => {
  byId("loading").textContent = `The checker could not start: ${messageOf(error)}. It needs a browser from 2023 or later.`;
});
