// The panel beside the view: the passages behind the selected sentence or event.

import { $, $$, element, onClick } from "./elements.js";
import { json, text } from "./service.js";

const panel = $("#panel");
const detail = $("#detail");
const beside = matchMedia("(min-width: 60rem)");
let base, hint, selected;

// After a new view is drawn. `path` is where its collection's pieces come from.
export function reset(path, words) {
  [base, hint] = [path, words];
  close();
}

function close() {
  mark(null);
  panel.classList.remove("open");
  detail.replaceChildren(element("p", { className: "hint idle" }, hint));
}

function mark(control) {
  selected?.removeAttribute("aria-current");
  selected = control;
  control?.setAttribute("aria-current", "true");
  const id = control?.dataset.shows;
  for (const line of $$("line")) line.classList.toggle("lit", line.dataset.ends.split(" ").includes(id));
}

function open(control, content, focus) {
  mark(control);
  detail.replaceChildren(content);
  panel.classList.add("open");
  panel.scrollTop = 0;
  if (!beside.matches) control.scrollIntoView({ block: "nearest" });
  if (focus || !beside.matches) panel.focus({ preventScroll: true });
}

export function show(control, focus = false) {
  const section = $("#view template").content.getElementById(control.dataset.shows).cloneNode(true);
  open(control, section, focus);
  for (const button of $$("[data-open]", section)) surround(button);
}

// Shows the first thing unasked, where the panel covers nothing.
export function showFirst() {
  const first = $("#view [data-shows]");
  if (first && beside.matches) show(first);
}

async function surround(button) {
  const quote = $("blockquote", button.parentElement);
  try {
    const { before, after } = await json(`${base}/context?${button.dataset.context}`);
    $("[data-before]", quote).textContent = before;
    $("[data-after]", quote).textContent = after;
    quote.classList.add("whole");
    quote.tabIndex = 0;
    const passage = $("mark", quote);
    quote.scrollTop = passage.offsetTop - Math.max(0, quote.clientHeight - passage.offsetHeight) / 2;
    if (document.activeElement === button) quote.focus();
    button.remove();
  } catch (failure) {
    button.replaceWith(element("p", { className: "wrong", role: "alert" }, failure.message));
  }
}

function leave() {
  const from = selected;
  close();
  from?.focus();
}

// A click that the keyboard made has no count, and the focus follows it into the panel.
onClick("shows", (control, _, event) => show(control, event.detail === 0));
onClick("context", surround);
onClick("close", leave);
onClick("document", async (control, query, event) => {
  const holder = element("div", {}, element("p", { className: "hint idle" }, "Loading the document…"));
  open(control, holder, event.detail === 0);
  try {
    holder.innerHTML = await text(`${base}/document?${query}`);
  } catch (failure) {
    holder.replaceChildren(element("p", { className: "wrong", role: "alert" }, failure.message));
  }
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && selected && !$("dialog[open]")) leave();
  if (!event.target.matches(".dot")) return;
  const dots = $$(".dot");
  const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
  if (step) {
    const next = dots.at((dots.indexOf(event.target) + step) % dots.length);
    for (const dot of dots) dot.tabIndex = dot === next ? 0 : -1;
    next.focus();
  } else if (event.key === "Enter" || event.key === " ") show(event.target, true);
  else return;
  event.preventDefault();
});
