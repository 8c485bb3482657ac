// Builds the app and serves it.
import "./build";
import { serve } from "../../www/serve/serve";

console.log(`Glidery is at ${await serve("dist", process.env.PORT)}`);
