// Sorts and searches the table of students, and fills a group's comment into its rows for --adjust.

const table = /** @type {HTMLTableElement} */ (document.getElementById("students"));
const rows = [...table.tBodies[0].rows];
const byName = new Intl.Collator(undefined, { numeric: true });

/** @param {HTMLTableCellElement} heading */
function sortBy(heading) {
  const column = heading.cellIndex;
  const ascending = heading.getAttribute("aria-sort") !== "ascending";
  table.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", ascending ? "ascending" : "descending");
  /** @type {(one: HTMLTableCellElement, other: HTMLTableCellElement) => number} */
  const compare = (one, other) =>
    column === 0
      ? byName.compare(one.textContent ?? "", other.textContent ?? "")
      : Number(one.dataset.value) - Number(other.dataset.value);
  const direction = ascending ? 1 : -1;
  table.tBodies[0].append(...[...rows].sort((one, other) => direction * compare(one.cells[column], other.cells[column])));
}

/**
 * Without case and accents, and with codes such as first_call as words.
 * @param {string} text
 */
function searchForm(text) {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").replaceAll("_", " ").toLowerCase();
}

/** @param {string} query */
function showMatches(query) {
  const words = searchForm(query).split(/\s+/);
  for (const row of rows) {
    const text = searchForm(`${row.cells[0].textContent} ${row.dataset.words}`);
    row.hidden = !words.every((word) => text.includes(word));
  }
  const status = /** @type {HTMLElement} */ (document.getElementById("shown"));
  status.textContent = query ? `${rows.filter((row) => !row.hidden).length} of ${rows.length} students` : "";
}

/**
 * Quoted, and never a formula.
 * @param {string} text
 */
function csvCell(text) {
  return text ? `"${text.replace(/^\s*[=+\-@]/, "'$&").replaceAll('"', '""')}"` : "";
}

/** @param {HTMLTextAreaElement} output */
function addCommentForm(output) {
  const template = /** @type {HTMLTemplateElement} */ (document.getElementById("comment-form"));
  const [label, copy] = /** @type {DocumentFragment} */ (template.content.cloneNode(true)).children;
  const comment = /** @type {HTMLInputElement} */ (label.lastElementChild);
  const blankRows = output.value;
  comment.addEventListener("input", () => {
    output.value = blankRows.replaceAll(",,,,\n", () => `,,,,${csvCell(comment.value)}\n`);
    copy.textContent = "Copy rows";
  });
  copy.addEventListener("click", async () => {
    output.select();
    try {
      await navigator.clipboard.writeText(output.value);
      copy.textContent = "Copied";
    } catch {
      copy.textContent = "Selected: copy them with the keyboard";
    }
  });
  output.parentElement?.before(label);
  output.parentElement?.after(copy);
}

for (const heading of table.rows[0].cells) {
  heading.querySelector("button")?.addEventListener("click", () => sortBy(heading));
}
const search = /** @type {HTMLInputElement} */ (document.getElementById("search"));
search.addEventListener("input", () => showMatches(search.value));
document.querySelectorAll("textarea").forEach(addCommentForm);
addEventListener("beforeprint", () => document.querySelectorAll("details").forEach((group) => (group.open = true)));
