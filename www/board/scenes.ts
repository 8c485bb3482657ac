// The boards that one can start from.
import type { Scene } from "../worker/protocol.js";
import { USUAL_SPEED } from "../worker/speed.js";

type Entry = { title: string; description: string } & Partial<Scene>;

const GLIDER_GUN = `#CXRLE Pos=-18,-4
#N Gosper glider gun
#O Bill Gosper
x = 36, y = 9, rule = B3/S23
24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!`;

export const SCENES = {
  gun: {
    title: "Glider gun",
    description: "Fires a glider every 30 generations, for ever.",
    pattern: GLIDER_GUN,
    running: true,
  },
  empty: { title: "Empty plane", description: "No cells and no edges. Draw what you like." },
  line: {
    title: "Straight line",
    description: "Ten cells in a row: a good first experiment.",
    pattern: "#CXRLE Pos=-5,0\n#N Straight line\nx = 10, y = 1\n10o!",
  },
} satisfies Record<string, Entry>;

export type SceneName = keyof typeof SCENES;
export const SCENE_NAMES = Object.keys(SCENES) as SceneName[];

export function sceneNamed(name: SceneName): Scene {
  const { pattern = "!", running = false, speed = USUAL_SPEED }: Entry = SCENES[name];
  return { pattern, speed, running: running && !matchMedia("(prefers-reduced-motion: reduce)").matches };
}
