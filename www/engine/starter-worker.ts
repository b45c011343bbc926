/** The worker that the page starts with. */

import * as starter from "wordglass";
import { serve } from "./engine.ts";

serve(starter, true);
