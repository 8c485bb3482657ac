// The worker's script.
import { host } from "./host.js";

host(self);
