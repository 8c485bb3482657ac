// What the app adds to a board.
import { html } from "lit-html";
import { BookOpen, FolderHeart } from "lucide";
import { type Command, opens } from "../board/commands/command.js";
import type { Edition } from "../board/edition.js";
import { buttonFor } from "../board/views/controls.js";
import { begin } from "./begin.js";
import { minePanel } from "./keeping/panel.js";
import { libraryPanel } from "./library/panel.js";
import { linkSection } from "./sharing/link.js";
import styles from "./styles.css";

const COMMANDS = {
  library: {
    name: "Library",
    does: "The library of classic patterns",
    keys: ["B"],
    icon: BookOpen,
    ...opens("library"),
  },
  mine: { name: "My patterns", keys: ["K"], icon: FolderHeart, ...opens("mine") },
} satisfies Record<string, Command>;

export const APP: Edition = {
  role: "app",
  commands: Object.values(COMMANDS),
  panels: {
    library: { title: COMMANDS.library.name, view: libraryPanel },
    mine: { title: COMMANDS.mine.name, view: minePanel },
  },
  slots: {
    start: (board) =>
      html`<div class="row named">${buttonFor(board, COMMANDS.library, "wide")}${buttonFor(board, COMMANDS.mine, "wide")}</div>`,
    share: linkSection,
  },
  styles,
  begin,
};
