// The one table of commands. The toolbar, the keyboard and the help are all made from it.
import {
  CircleQuestionMark,
  Crosshair,
  Dices,
  Ellipsis,
  Focus,
  Gauge,
  Hand,
  type IconNode,
  LayoutGrid,
  Maximize,
  Minus,
  Palette,
  Pause,
  Pencil,
  Play,
  Plus,
  Redo2,
  RotateCcw,
  Share2,
  SkipBack,
  SlidersHorizontal,
  StepForward,
  Undo2,
  ZoomIn,
  ZoomOut,
} from "lucide";
import { whyNotRandomize } from "../worker/availability.js";
import type { Controller, PanelName, State } from "./controller.js";

/** What an arrow key moves the view by, in CSS pixels. */
const PAN_STEP = 64;

export type Command = {
  name: string;
  /** The line in the help. */
  does?: string;
  /** As `KeyboardEvent.key`, with `Mod+` for Ctrl or Cmd. `Shift+` counts only before a letter. */
  keys?: string[];
  /** Whether holding the key does it again and again. */
  repeats?: boolean;
  icon?: IconNode;
  panel?: PanelName;
  /** Another name and icon, while this returns them. */
  shownAs?(state: State): { name: string; icon: IconNode } | undefined;
  whyNot?(state: State): string | undefined;
  isOn?(state: State): boolean;
  run(board: Controller, key?: string): unknown;
};

function opens(panel: PanelName): Pick<Command, "panel" | "run"> {
  return { panel, run: (board) => board.togglePanel(panel) };
}

function chooses(tool: State["tool"]): Pick<Command, "isOn" | "run"> {
  return { isOn: (state) => state.tool === tool, run: (board) => board.update({ tool }) };
}

function edits(action: "undo" | "redo" | "randomize"): Pick<Command, "run"> {
  return {
    run(board) {
      board.willChange();
      board.act(action);
    },
  };
}

export const COMMANDS = {
  play: {
    name: "Play",
    does: "Play or pause. In slow mode, one step",
    keys: [" "],
    icon: Play,
    shownAs: ({ status }) => (status.running ? { name: "Pause", icon: Pause } : undefined),
    run: (board) => board.act("playOrPause"),
  },
  step: {
    name: "Step",
    does: "One generation on",
    keys: ["."],
    repeats: true,
    icon: StepForward,
    run: (board) => board.act("step", 1n),
  },
  speedUp: {
    name: "Speed up",
    keys: ["+", "="],
    repeats: true,
    icon: Plus,
    run: (board) => board.act("speedUp"),
  },
  speedDown: {
    name: "Speed down",
    does: "Speed down, as far as slow mode",
    keys: ["-"],
    repeats: true,
    icon: Minus,
    run: (board) => board.act("speedDown"),
  },
  zoomIn: {
    name: "Zoom in",
    keys: ["PageUp", "]"],
    repeats: true,
    icon: ZoomIn,
    run: (board) => board.act("zoom", 1),
  },
  zoomOut: {
    name: "Zoom out",
    keys: ["PageDown", "["],
    repeats: true,
    icon: ZoomOut,
    run: (board) => board.act("zoom", -1),
  },
  pan: {
    name: "Pan",
    keys: ["ArrowLeft", "ArrowUp", "ArrowDown", "ArrowRight"],
    repeats: true,
    run(board, key) {
      const toward = (side: string): number =>
        key === `Arrow${side}` ? Math.round(PAN_STEP * devicePixelRatio) : 0;
      board.act("pan", { x: toward("Left") - toward("Right"), y: toward("Up") - toward("Down") });
    },
  },
  center: {
    name: "Center view",
    does: "Center the view on cell 0,0",
    keys: ["Enter"],
    icon: Crosshair,
    run: (board) => board.act("center"),
  },
  fit: {
    name: "Fit",
    does: "Fit the whole pattern",
    keys: ["F"],
    icon: Maximize,
    run: (board) => board.act("fit"),
  },
  follow: {
    name: "Follow",
    does: "Follow: keep the pattern fitted",
    keys: ["Shift+F"],
    icon: Focus,
    isOn: ({ status }) => status.following,
    run: (board) => board.act("toggleFollowing"),
  },
  draw: { name: "Draw", does: "Dragging draws", keys: ["D"], icon: Pencil, ...chooses("draw") },
  move: { name: "Move", does: "Dragging moves the view", keys: ["M"], icon: Hand, ...chooses("move") },
  randomize: {
    name: "Randomize",
    does: "Add random cells, when paused",
    keys: ["R"],
    icon: Dices,
    whyNot: ({ status }) => whyNotRandomize(status),
    ...edits("randomize"),
  },
  reset: {
    name: "Reset",
    does: "Close the panel, or else reset the board",
    keys: ["Escape"],
    icon: RotateCcw,
    async run(board, key) {
      if (key && board.state.panel) return board.update({ panel: undefined });
      board.willChange();
      if (await board.act("reset")) board.notify({ text: "The board was reset.", offersUndo: true });
    },
  },
  undo: {
    name: "Undo",
    keys: ["Mod+Z"],
    repeats: true,
    icon: Undo2,
    whyNot: ({ status }) => (status.canUndo ? undefined : "There is nothing to undo."),
    ...edits("undo"),
  },
  redo: {
    name: "Redo",
    keys: ["Mod+Shift+Z"],
    repeats: true,
    icon: Redo2,
    whyNot: ({ status }) => (status.canRedo ? undefined : "There is nothing to redo."),
    ...edits("redo"),
  },
  start: { name: "Start from", icon: LayoutGrid, ...opens("start") },
  restart: {
    name: "Restart",
    icon: SkipBack,
    run: (board) => board.firstScene && board.act("startFrom", board.firstScene),
  },
  rule: { name: "Rule", icon: SlidersHorizontal, ...opens("rule") },
  engine: {
    name: "Engine",
    does: "Go to a generation, or choose the engine",
    keys: ["G"],
    icon: Gauge,
    ...opens("engine"),
  },
  look: { name: "Colours", icon: Palette, ...opens("look") },
  share: { name: "Share", icon: Share2, ...opens("share") },
  more: { name: "More", icon: Ellipsis, ...opens("more") },
  help: { name: "Help", keys: ["?"], icon: CircleQuestionMark, ...opens("help") },
} satisfies Record<string, Command>;

export type CommandName = keyof typeof COMMANDS;
export const ALL_COMMANDS: Command[] = Object.values(COMMANDS);
