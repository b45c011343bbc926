/** The worker that takes over once the work has outgrown the starter. */

import * as whole from "../../pkg/wordglass.js";
import { serve } from "./engine.ts";

serve(whole, false);
