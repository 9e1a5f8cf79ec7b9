// What the teacher is working on. It exists in this tab and nowhere else.

import * as editor from "./editor.js";

export const draft = {
  name: "",
  /** The bytes of a file, until its text is edited. */
  file: null,
  /** Title, layout, columns, direction, language and subject, as far as the teacher has chosen them. */
  options: {},
  unsaved: false,
};

export function upload() {
  const bytes = draft.file ?? new TextEncoder().encode(editor.text());
  return { bytes, name: draft.name, ...draft.options };
}
