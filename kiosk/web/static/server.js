// Talking to the server. A request that fails is reported, and gives null.

import { $, complain, phrase } from "./dom.js";

const { textBytes, headBytes } = $("phrases").dataset;
/** A multiple of three, so that pieces of base64 can be joined. */
const PIECE = 3 * 4096;

let waiting = 0;

export async function fetched(path, read, options = {}, language = document.documentElement.lang) {
  $("busy").hidden = !++waiting;
  try {
    const response = await fetch(`${path}?lang=${language}`, options);
    const isOurs = response.headers.get("Content-Type") === "application/json";
    if (response.status === 413 && !isOurs) complain(phrase("large"));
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
export async function ask(job, fields) {
  const reply = await fetched(job, (response) => response.json(), {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(fields),
  });
  if (reply?.refusal) complain(reply.refusal);
  return reply?.refusal ? null : reply;
}

/** The file in base64, or null if it cannot be read or is too large for its kind. */
export async function contentOf(file) {
  const read = async (blob) => base64(new Uint8Array(await blob.arrayBuffer()));
  try {
    if (file.size > Number(textBytes)) {
      const start = { data: await read(file.slice(0, Number(headBytes))), size: file.size };
      if (!(await ask("admit", start))) return null;
    }
    return await read(file);
  } catch {
    complain(phrase("unreadable"));
    return null;
  }
}

export const bytesOf = (data) => Uint8Array.from(atob(data), (char) => char.charCodeAt(0));

export function base64(bytes) {
  const pieces = [];
  for (let start = 0; start < bytes.length; start += PIECE) {
    pieces.push(btoa(String.fromCharCode.apply(null, bytes.subarray(start, start + PIECE))));
  }
  return pieces.join("");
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
