// The page. The service renders each view, escaping all text; this script asks for them.

import { allowAdding } from "./adding.js";
import { $, $$, element, onClick, say } from "./elements.js";
import * as panel from "./panel.js";
import { ask, json, signIn, signedIn, text } from "./service.js";

const HINTS = {
  summary: "Select a sentence to see the passages behind it.",
  timeline: "Select a source to read it.",
  events: "Select an event to see it in its document.",
  graph: "Select an event to see its arguments and its source.",
  documents: "Select a document to read it.",
};
const options = $("#options");
const chooser = $("#collection");
const view = $("#view");
const tabs = $$("[role=tab]");
let shown = "summary";
let further = new URLSearchParams(); // what "Show more" and "Expand" have asked for
let drawing = new AbortController();

const named = () => encodeURIComponent(chooser.value);
const applies = (field) => field.closest("label").dataset.for.split(" ").includes(shown);
const filled = (fields) => fields.filter((f) => f.value.trim()).map((f) => [f.name, f.value.trim()]);
const chosen = () => new URLSearchParams(filled([...options.elements].filter(applies)));

function stage(id) {
  for (const part of ["sign-in", "welcome", "desk"]) $(`#${part}`).hidden = part !== id;
  $("#add").hidden = id === "sign-in";
  $("#chooser").hidden = id !== "desk" || !chooser.value;
}

// The address holds the token at first, and afterwards what is on show, so that a reload keeps it.
async function start() {
  const wanted = new URLSearchParams(location.hash.slice(1) || location.search);
  if (wanted.has("token")) {
    signIn(wanted.get("token"));
    history.replaceState(null, "", location.pathname);
  }
  if (!signedIn()) return stage("sign-in");
  if (Object.hasOwn(HINTS, wanted.get("view"))) shown = wanted.get("view");
  for (const field of options.elements) field.value = wanted.get(field.name) ?? "";
  await load(wanted.get("collection"), wanted.get("story"));
}

async function load(name, story) {
  try {
    const all = (await json("collections")).filter((row) => row.documents);
    if (!all.length) return chooser.replaceChildren(), stage("welcome");
    chooser.replaceChildren(...all.map((row) => new Option(`${row.name} (${row.documents})`, row.name)));
    $("#names").replaceChildren(...all.map((row) => new Option(row.name)));
    chooser.value = ([name, "default"].find((each) => all.some((row) => row.name === each))) ?? all[0].name;
    stage("desk");
    await Promise.all([listStories(story), draw()]);
  } catch (failure) {
    if (failure.status === 401) return;
    stage("desk");
    explain(failure, () => load(name, story));
  }
}

async function listStories(wanted) {
  const [select, name] = [options.elements.story, named()];
  select.replaceChildren(new Option("All main stories", ""));
  if (wanted) select.add(new Option(`Story ${wanted}`, wanted, true, true));
  const stories = await json(`collections/${name}/stories?limit=100`);
  if (name !== named()) return;
  const label = (row) => `${row.story}. ${(row.headline ?? "").slice(0, 70)} (${row.documents})`;
  const kept = select.value;
  select.replaceChildren(select.options[0], ...stories.map((row) => new Option(label(row), row.story)));
  select.value = stories.some((row) => String(row.story) === kept) ? kept : "";
}

async function draw(more = new URLSearchParams()) {
  further = more;
  drawing.abort();
  const { signal } = (drawing = new AbortController());
  for (const tab of tabs) {
    tab.ariaSelected = tab.dataset.view === shown;
    tab.tabIndex = tab.dataset.view === shown ? 0 : -1;
  }
  for (const field of options.elements) field.closest("label").hidden = !applies(field);
  const state = [["collection", chooser.value], ["view", shown], ...filled([...options.elements])];
  history.replaceState(null, "", `#${new URLSearchParams(state)}`);

  const sized = shown === "graph" ? [["summary", true], ["width", view.clientWidth]] : [];
  const query = new URLSearchParams([...chosen(), ...further, ...sized]);
  view.setAttribute("aria-labelledby", `tab-${shown}`);
  view.ariaBusy = true;
  if (!further.size) panel.reset(`page/${named()}`, HINTS[shown]);
  try {
    view.innerHTML = await text(`page/${named()}/${shown}?${query}`, { signal });
    if (shown === "summary") panel.showFirst();
  } catch (failure) {
    if (signal.aborted) return;
    explain(failure, draw);
  }
  view.ariaBusy = false;
}

function explain(failure, again) {
  const asked = failure.status === 404 || failure.status === 422;
  const clear = asked && chosen().size;
  const act = clear ? () => (options.reset(), draw()) : asked ? () => load(chooser.value) : () => again();
  view.replaceChildren(
    element("div", { className: "state", role: "alert" },
      element("h2", {}, asked ? "Nothing to show" : "That did not work"),
      element("p", {}, failure.message),
      element("button", { type: "button", onclick: act }, clear ? "Clear the options" : "Try again"),
    ),
  );
}

// An action of a button, whose failure is said aloud.
const saying = (act) => (...given) => act(...given).catch((failure) => say(failure.message));

onClick("view", (_, name) => ((shown = name), draw()));
onClick("limit", async (_, limit) => {
  await draw(new URLSearchParams({ limit }));
  $("[data-limit]")?.focus({ preventScroll: true });
});
onClick("expand", async (_, id) => {
  await draw(new URLSearchParams([...further, ["expand", id]]));
  const dot = $(`[data-shows="event-${id}"]`);
  if (dot) panel.show(dot, true);
});
onClick("copy", saying(async (_, encoded) => {
  const markdown = decodeURIComponent(encoded);
  if (navigator.clipboard) await navigator.clipboard.writeText(markdown);
  else return save(new Blob([markdown]), "md"); // over plain HTTP a browser gives no clipboard
  say("Copied as Markdown.");
}));
onClick("download", saying(async () => {
  say("Writing the report…");
  save(await (await ask(`collections/${named()}/summary?${chosen()}&format=html`)).blob(), "html");
}));
onClick("remove", saying(async (_, query) => {
  const name = new URLSearchParams(query).get("document");
  if (!confirm(`Remove ${name} from ${chooser.value}?`)) return;
  const { copies } = await json(`collections/${named()}/documents?${query}`, { method: "DELETE" });
  say(`Removed ${name}.${copies.length ? ` Copies remain: ${copies.join(", ")}` : ""}`);
  await load(chooser.value);
  $("[role=tab][tabindex='0']").focus();
}));

function save(blob, suffix) {
  const href = URL.createObjectURL(blob);
  element("a", { href, download: `${chooser.value}.${suffix}` }).click();
  URL.revokeObjectURL(href);
}

$("[role=tablist]").addEventListener("keydown", (event) => {
  const step = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
  const next = step && tabs.at((tabs.indexOf(event.target) + step) % tabs.length);
  if (next) next.focus(), next.click();
});
// Typing waits for a pause. Leaving a field must not redraw what was just clicked.
let typing;
options.addEventListener("input", (event) => {
  clearTimeout(typing);
  typing = setTimeout(draw, event.target.matches("select") ? 0 : 500);
});
options.addEventListener("submit", (event) => event.preventDefault());
chooser.addEventListener("change", () => (options.reset(), load(chooser.value)));
$("#sign-in").addEventListener("submit", (event) => {
  event.preventDefault();
  signIn(event.target.elements.token.value);
  event.target.reset();
  start();
});
addEventListener("signed-out", () => {
  $("#sign-in .wrong").textContent = "That token is not this service's. It makes a new one at each start.";
  stage("sign-in");
});
addEventListener("hashchange", start);
allowAdding(() => chooser.value, (name) => {
  if (name !== chooser.value) options.reset();
  return load(name);
});
start();
