// Small helpers for the page's elements.

export const $ = (id) => document.getElementById(id);

export const phrase = (name) => $(`say-${name}`).textContent;

const shown = new Map();

/** Put the server's HTML, which it has escaped, into place. Focus and scrolling stay as they are. */
export function fill(parts) {
  const focused = document.activeElement.id;
  for (const [id, html] of Object.entries(parts)) {
    if (shown.get(id) === html) continue;
    shown.set(id, html);
    const scrolled = $(id).querySelector(".scrolls")?.scrollTop ?? 0;
    $(id).innerHTML = html;
    $(id).querySelector(".scrolls")?.scrollTo(0, scrolled);
  }
  if (focused && document.activeElement.id !== focused) $(focused)?.focus({ preventScroll: true });
}

/** Listen for elements that come and go. */
export function on(type, selector, act) {
  document.addEventListener(type, (event) => {
    const element = event.target.closest?.(selector);
    if (element) act(element, event);
  });
}

export function saveFile(name, content) {
  const type = typeof content === "string" ? "text/plain;charset=utf-8" : "application/zip";
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function complain(message) {
  $("error-message").hidden = !message;
  $("error-message").firstElementChild.textContent = message;
}
