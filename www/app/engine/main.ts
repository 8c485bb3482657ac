// The app's engine: a guest's, and the services that only the app has.
import { host } from "../../worker/host.js";
import type { Methods } from "../../worker/protocol.js";
import { Chronicle, type Graph } from "./chronicle.js";
import { Keeper } from "./keeper.js";
import { Lens, type Outlook, type Sight } from "./lens.js";
import { Saver } from "./saver.js";

declare module "../../worker/protocol.js" {
  interface Actions extends Methods<Keeper>, Methods<Saver>, Methods<Lens>, Methods<Chronicle> {}

  interface Status {
    sight?: Sight;
    outlook?: Outlook;
    /** Whether births and deaths are to be marked, but the cells are too small. */
    hidesMarks?: boolean;
    graph?: Graph;
  }
}

host(PORT, (bench) => {
  const keeper = new Keeper(bench);
  return [keeper, new Saver(bench, keeper), new Lens(bench), new Chronicle(bench)];
});
