// `glidery/element`: importing it defines <glidery-board>.
import { GUEST } from "../board/edition.js";
import { defineBoard } from "../board/element.js";

export type { GlideryBoard } from "../board/element.js";

defineBoard(GUEST);
