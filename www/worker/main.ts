// A guest's worker.
import { host } from "./host.js";

host(PORT);
