/**
 * Builds the package when another project installs it from git or from a folder. npm also runs this
 * on a plain `npm install` here, which needs no build, and on `npm pack`, where `prepack` has built.
 * It is JavaScript, as nothing may be installed yet.
 */

import { execSync } from "node:child_process";
import { realpathSync } from "node:fs";

const project = realpathSync(process.env.npm_config_local_prefix ?? ".");
if (project !== realpathSync(".")) execSync("npm run -s build", { stdio: "inherit" });
