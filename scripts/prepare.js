// npm runs this before it packs the project, which it also does to install it from a git URL.
// It runs on an install in a clone too, and there `npm start` needs no build.
import { execSync } from "node:child_process";

const { INIT_CWD, npm_command } = process.env;
const isOwnInstall = INIT_CWD === process.cwd() && ["ci", "install"].includes(npm_command);

// Standard output is left to npm, whose `pack` prints the file's name there.
if (!isOwnInstall) execSync("npm run build", { stdio: ["ignore", process.stderr, process.stderr] });
