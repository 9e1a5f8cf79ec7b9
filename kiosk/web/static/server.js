// Talking to the server. A request that fails is reported, and gives null.

import { $, complain, phrase } from "./dom.js";

export const MOST_BYTES = Number($("phrases").dataset.mostBytes);

let waiting = 0;

export async function fetched(path, read, options = {}, language = document.documentElement.lang) {
  $("busy").hidden = !++waiting;
  try {
    const response = await fetch(`${path}?lang=${language}`, options);
    if (response.status === 413) complain(phrase("large"));
    else if (response.ok || options.body) return await read(response);
    else complain(phrase("offline"));
  } catch {
    complain(phrase("offline"));
  } finally {
    $("busy").hidden = !--waiting;
  }
  return null;
}

/** Have a job done on the bytes of a file. */
export async function ask(job, { bytes, ...fields }) {
  if (bytes.length > MOST_BYTES) {
    complain(phrase("large"));
    return null;
  }
  const reply = await fetched(job, (response) => response.json(), {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ ...fields, data: base64(bytes) }),
  });
  if (reply?.refusal) complain(reply.refusal);
  return reply?.refusal ? null : reply;
}

function base64(bytes) {
  let binary = "";
  for (let start = 0; start < bytes.length; start += 8192) {
    binary += String.fromCharCode(...bytes.subarray(start, start + 8192));
  }
  return btoa(binary);
}

/**
 * Make a function that keeps at most one request under way. If it is called again meanwhile, the
 * reply is out of date: it is dropped, and the request is made afresh.
 */
export function latest(request, show) {
  let running = null;
  let again = false;
  async function run() {
    let reply;
    try {
      do {
        again = false;
        reply = await request();
      } while (again);
    } finally {
      running = null;
    }
    show(reply);
  }
  return () => {
    again = true;
    return (running ??= run());
  };
}
