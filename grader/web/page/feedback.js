// Has work graded, and shows the feedback, or why there is none, below the form that sent it.
import { chosen } from "./choice.js";
import { Cancelled, CoreClient } from "./core_client.js";
import { byId, grouped, make, messageOf } from "./elements.js";

/** @typedef {{name: string, blob: Blob}} NamedBlob */

const grader = new CoreClient();
const [status, notices, feedback] = [byId("status"), byId("notices"), byId("feedback")];
const [busy, busyText] = [byId("busy"), byId("busy-text")];
byId("stop").onclick = () => {
  clearFeedback();
  showFailure("Stopped. Nothing was graded.");
};

export function clearFeedback() {
  grader.cancel();
  busy.hidden = true;
  for (const part of [status, notices, feedback]) part.replaceChildren();
}

/** @param {string} message */
export function showFailure(message) {
  clearFeedback();
  notices.append(make("p", { className: "notice bad", role: "alert" }, message));
  notices.scrollIntoView({ block: "nearest" });
}

/** @param {Progress} progress */
function onProgress(progress) {
  busyText.textContent =
    "runs" in progress
      ? `Running your program (run ${progress.runs})`
      : `Measuring the way to the goal (${grouped(progress.searched)} positions so far)`;
}

/** @param {Feedback} reply */
function summaryOf({ score, maxScore }) {
  const filled = make("span", {});
  filled.style.width = `${(100 * Number(score)) / (Number(maxScore) || 1)}%`;
  const total = make("p", { className: "total" }, make("b", {}, score), ` / ${maxScore}`, make("span", { className: "bar" }, filled));
  return make("div", { className: "summary" }, make("h2", {}, "Your feedback"), total);
}

/**
 * @param {"moves" | "script" | "files"} kind
 * @param {NamedBlob[]} handedIn
 */
export async function grade(kind, handedIn) {
  if (!chosen.now) return;
  clearFeedback();
  busy.hidden = false;
  busyText.textContent = "Checking";
  const files = handedIn.map(({ name, blob }, index) => ({ name, path: `#${index}`, bytes: blob.size }));
  try {
    const blobs = handedIn.map(({ blob }) => blob);
    const reply = await grader.ask("grade", { ...chosen.now.name, kind, files }, { blobs, onProgress });
    busy.hidden = true;
    notices.append(...reply.notices.map((notice) => make("p", { className: "notice partial" }, notice)));
    // The core has escaped whatever came from the user.
    feedback.innerHTML = reply.html;
    feedback.prepend(summaryOf(reply));
    hanoiPages.activate(feedback);
    status.textContent = `Checked: ${reply.score} of ${reply.maxScore} points. The feedback follows.`;
    const smooth = !matchMedia("(prefers-reduced-motion: reduce)").matches;
    notices.scrollIntoView({ behavior: smooth ? "smooth" : "auto" });
  } catch (error) {
    if (!(error instanceof Cancelled)) showFailure(messageOf(error));
  }
}
