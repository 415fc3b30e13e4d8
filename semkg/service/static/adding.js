// Choosing or dropping files, sending them, and showing how far the add has come.

import { $, element, onClick } from "./elements.js";
import { Failure, json } from "./service.js";

const NAMED = 8; // of the skipped or replaced documents
const dialog = $("#adding");
const form = $("form", dialog);
const intake = $("#intake");
const status = $("[role=status]", intake);
const bar = $("progress", intake);
let queue = Promise.resolve();

// `current` gives the collection on show, and `added` is told which one has changed.
export function allowAdding(current, added) {
  function offer(files = []) {
    const held = new DataTransfer();
    for (const file of files) held.items.add(file);
    form.elements.files.files = held.files;
    if (dialog.open) return;
    form.elements.collection.value = current() || "default";
    dialog.showModal();
    if (files.length) $(".primary", form).focus();
  }

  onClick("add", () => offer());
  onClick("cancel", () => dialog.close());
  onClick("dismiss", () => (intake.hidden = true));
  form.addEventListener("submit", () => {
    const { files, collection, date_order: order } = form.elements;
    const wanted = [[...files.files], collection.value.trim(), order.value];
    queue = queue.then(async () => (await add(...wanted)) && added(wanted[1]));
  });

  const dragging = (on) => (event) => {
    if (!event.dataTransfer.types.includes("Files") || $("#add").hidden) return false;
    event.preventDefault();
    document.body.classList.toggle("dragging", on);
    return true;
  };
  addEventListener("dragover", dragging(true));
  addEventListener("dragleave", dragging(false));
  addEventListener("drop", async (event) => {
    if (!dragging(false)(event)) return;
    const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
    const found = items.map((item) => (item.webkitGetAsEntry() ? within(item.webkitGetAsEntry()) : item.getAsFile()));
    offer((await Promise.all(found)).flat());
  });
}

// The files of a dropped file or folder, without hidden ones.
async function within(entry) {
  if (entry.isFile) return [await new Promise((resolve, reject) => entry.file(resolve, reject))];
  const reader = entry.createReader();
  const files = [];
  for (let some; (some = await new Promise((resolve) => reader.readEntries(resolve))).length; ) {
    for (const child of some) if (!child.name.startsWith(".")) files.push(...(await within(child)));
  }
  return files;
}

async function add(files, collection, order) {
  const body = new FormData();
  for (const file of files) body.append("files", file);
  const query = new URLSearchParams({ wait: false, ...(order && { date_order: order }) });
  tell("working", [`Sending ${files.length === 1 ? files[0].name : `${files.length} files`}…`]);
  try {
    if (!/^[^./][^/]*$/.test(collection)) throw new Failure(422, "Name the collection with letters and digits.");
    let job = await json(`collections/${encodeURIComponent(collection)}/files?${query}`, { method: "POST", body });
    while (job.state === "running") {
      tell("working", [job.total ? `${job.stage}: ${job.done} of ${job.total}` : `${job.stage}…`], job.done / job.total);
      await new Promise((resolve) => setTimeout(resolve, 250));
      job = await json(`jobs/${job.id}`);
    }
    if (job.state === "failed") throw new Failure(job.status, job.detail);
    tell(job.result.skipped.length ? "partial" : "done", outcome(job.result, collection));
    return true;
  } catch (failure) {
    tell("failed", [failure.message]);
    return false;
  }
}

function outcome(changes, collection) {
  const kinds = ["added", "replaced", "unchanged", "skipped"].filter((kind) => changes[kind].length);
  const some = (all) => [...all.slice(0, NAMED), ...(all.length > NAMED ? [`and ${all.length - NAMED} more`] : [])];
  const undated = changes.undated.length;
  return [
    `${collection}: ${kinds.map((kind) => `${changes[kind].length} ${kind}`).join(", ")}.`,
    ...some(changes.skipped.map((item) => `Skipped ${item.name}: ${item.reason}.`)),
    ...(changes.replaced.length ? [`Replaced: ${some(changes.replaced).join(", ")}`] : []),
    ...(undated ? [`${undated} without a date will be left out when you choose dates.`] : []),
  ];
}

function tell(state, lines, share) {
  Object.assign(intake, { hidden: false, className: state });
  status.replaceChildren(...lines.map((line) => element("p", {}, line)));
  if (Number.isFinite(share)) bar.value = share;
  else bar.removeAttribute("value");
}
