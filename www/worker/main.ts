// The worker's script.
import { host } from "./host.js";

host(self);
// Tells the page that workers are allowed here.
self.postMessage("running");
