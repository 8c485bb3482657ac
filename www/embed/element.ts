// `glidery/element`: importing it defines <glidery-board>.
import { defineBoard } from "../board/element.js";

export type { GlideryBoard } from "../board/element.js";

defineBoard("guest");
