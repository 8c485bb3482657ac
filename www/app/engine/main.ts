// The app's engine: a guest's, and the services that only the app has.
import { host } from "../../worker/host.js";
import type { Methods } from "../../worker/protocol.js";
import { Keeper } from "./keeper.js";
import { Saver } from "./saver.js";

declare module "../../worker/protocol.js" {
  interface Actions extends Methods<Keeper>, Methods<Saver> {}
}

host(PORT, (bench) => {
  const keeper = new Keeper(bench);
  return [keeper, new Saver(bench, keeper)];
});
