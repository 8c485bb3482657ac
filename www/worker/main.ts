// A guest's engine.
import { host } from "./host.js";

host(PORT);
