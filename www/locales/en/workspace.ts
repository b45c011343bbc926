/** Saved work, sharing, and use offline. */
import type { Trouble } from "../../workspace/session.ts";

export const sharing = {
  open: "Share",
  title: "Share this work",
  gloss:
    "The link holds the documents, the settings and what is picked, so whoever has it sees the same. It is stored on no server.",
  tooLarge: "This is too much for a link. Save it as a workspace file, which others can open with Open.",
  link: "Link",
  copy: "Copy the link",
  saveFile: "Save as a file",
  fileName: "workspace",
  qr: "QR code of the link",
  noQr: "The link is too long for a QR code.",
  visiting: "This came from a link. Your own work is kept apart from it.",
  goHome: "Back to my work",
};

export const saved = {
  title: "My work",
  gloss: "Your work is saved in this browser as you go. Click one to open it.",
  nothing: "What you type or open will be saved in this browser as you go.",
  fromLink: (when: string): string => `From a link or lesson · ${when}`,
  remove: (title: string): string => `Delete “${title}”`,
  prepare: "Prepare for offline",
  offline: {
    unprepared: "Fetches the dictionaries too (25 MB), so that everything works with no network.",
    preparing: "Fetching…",
    ready: "Everything is ready to work with no network.",
    failed: "Not all of it could be kept. It needs a connection, free space, and a site on HTTPS.",
  },
  updateWaits: "A new version will start once every Wordglass tab is closed.",
  clear: "Clear everything",
  clearGloss: "For a shared computer: deletes all text, files and settings, in every tab. It cannot be undone.",
  troubles: {
    damaged:
      "That link or workspace is incomplete or damaged, so it was not opened. If it is a link, check that all of it was copied.",
    newer: "That work was saved by a newer Wordglass. Close every Wordglass tab, and open it again while online.",
    "too-large":
      "That link or workspace unpacks to more than Wordglass takes (2 MB for a link, 128 MB for a file), so it was not opened.",
    unsaved:
      "Your work is not being saved: this browser’s storage is full or switched off. The page still works. To keep your work, use Share.",
    "no-lesson": "That lesson could not be opened. Check the connection, or pick one under Lessons.",
    "files-lost": "A file could not be brought back from this browser’s storage. Open it again.",
  } satisfies Record<Trouble, string>,
};
