// Run: JavaScript from the editor.
import { chosen } from "./choice.js";
import { Editor } from "./editor.js";
import { byId, say } from "./elements.js";
import { grade, showFailure } from "./feedback.js";

export function startRunning() {
  const editor = new Editor(byId("script", HTMLTextAreaElement));

  function run() {
    if (editor.text.trim() === "") {
      editor.box.focus();
      return showFailure("Paste or type your JavaScript first.");
    }
    const name = editor.text.trimStart().startsWith("<") ? "index.html" : "script.js";
    return grade("script", [{ name, blob: new Blob([editor.text]) }]);
  }

  byId("run-script").onclick = run;
  editor.box.onkeydown = (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) run();
  };
  chosen.addEventListener("change", () => {
    if (!chosen.now) return;
    const { task } = chosen.now;
    byId("run-form").hidden = !task.runs;
    const refusal =
      task.submit === "moves"
        ? "This task takes moves, and no program. Paste them under Check, or make them under Play."
        : "This task takes no JavaScript. Run your program on your own computer, and paste what it prints under Check.";
    say(byId("run-refusal"), task.runs ? "" : refusal);
    byId("how-run").textContent = task.howRun;
    say(byId("run-example"), task.runExample);
  });
}
