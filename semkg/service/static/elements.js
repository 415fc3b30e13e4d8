// Building and finding elements. Text given here is never read as HTML.

export const $ = (selector, within = document) => within.querySelector(selector);
export const $$ = (selector, within = document) => [...within.querySelectorAll(selector)];

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// Calls `act` with the clicked element that has this data attribute, and the attribute's value.
export function onClick(name, act) {
  document.addEventListener("click", (event) => {
    const found = event.target.closest(`[data-${name}]`);
    if (!found) return;
    event.preventDefault();
    act(found, found.dataset[name], event);
  });
}

let fading;
export function say(words) {
  $("#said").textContent = words;
  clearTimeout(fading);
  fading = setTimeout(() => ($("#said").textContent = ""), 5000);
}
