// What the teacher is working on. It exists in this tab and nowhere else.

import * as editor from "./editor.js";
import { base64 } from "./server.js";

/** Bytes are in base64, as they are sent. */
const EMPTY = {
  name: "",
  /** A file, with its bytes as `data`, until its text is edited. */
  file: null,
  /** The file as the server handed it back, with its photos scaled: its `data` and its `name`. */
  kept: null,
  /** The pictures and recordings that the text names. */
  beside: "",
  unsaved: false,
};

export const draft = {
  ...EMPTY,
  /** Title, layout, columns, direction, language and subject, as far as the teacher has chosen them. */
  options: {},
};

export function begin(fresh = {}) {
  Object.assign(draft, EMPTY, { options: {} }, fresh);
}

export function keep(kept) {
  draft.kept = { data: kept.data, name: kept.name };
  draft.beside = kept.isBundle ? kept.data : "";
}

export function upload() {
  const { name, file, kept, beside, options } = draft;
  if (file) return { name, ...file, ...kept, ...options };
  const data = base64(new TextEncoder().encode(editor.text()));
  return { data, beside, name: kept?.name ?? name, ...options };
}
