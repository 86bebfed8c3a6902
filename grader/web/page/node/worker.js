// Stands in for the program `node`, in a student's worker. It takes one command, such as
// `node --check main.js` or `node call_function.cjs main.js "f(3)"`, and sends back what that prints and its status.
import { Buffer } from "buffer";
import path from "path-browserify";

import { onUncaught, uncaughtText } from "./errors.js";
import { files } from "./library.js";
import { checkSyntax, nodeGlobals, runMain } from "./modules.js";
import { exited, finish, process, runTimers, send, write } from "./process.js";
import { defineGlobals, removeBrowserNames } from "./realm.js";

/** @param {unknown} thrown */
function giveUp(thrown) {
  if (thrown === exited) return;
  write(2, uncaughtText(thrown, files));
  finish(1);
}

/** @param {Run} run */
async function start({ words, environment, folder, input, ...run }) {
  // What `--require` loads is for an old Node.js, or for several trials in one process.
  const script = words.findIndex((word, index) => index > 0 && !word.startsWith("-") && words[index - 1] !== "--require");
  words[script] = path.resolve(folder, words[script]);
  Object.assign(files, run.files);
  process.argv.push(...words.slice(script));
  process.env = Object.fromEntries(environment.map((setting) => setting.split(/=(.*)/s)));
  process.cwd = () => folder;
  process.stdin.rest = Buffer.from(input);
  removeBrowserNames();
  defineGlobals(nodeGlobals);
  // The run's time starts with its first message.
  send();
  if (!words.slice(0, script).includes("--check")) return runMain(words[script], runTimers);
  checkSyntax(words[script]);
  return finish();
}

onUncaught(giveUp);
onmessage = ({ data }) => void start(data).catch(giveUp);
