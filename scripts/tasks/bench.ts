// Builds, then runs the benchmarks.
import "./build";
import { setUpPeers } from "../setup/peers";

setUpPeers();
await import("../../bench/main");
