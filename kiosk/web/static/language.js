// Changing the page's language without loading it again, which would lose the teacher's text.

import { fetched } from "./server.js";

export async function speak(language) {
  const html = await fetched(".", (response) => response.text(), {}, language);
  if (!html) return false;
  const theirs = new DOMParser().parseFromString(html, "text/html").querySelectorAll("[data-say]");
  document.querySelectorAll("[data-say]").forEach((element, place) => {
    const attribute = element.dataset.say;
    if (attribute) element.setAttribute(attribute, theirs[place].getAttribute(attribute));
    else element.textContent = theirs[place].textContent;
  });
  document.documentElement.lang = language;
  history.replaceState(null, "", `?lang=${language}`);
  return true;
}
