// Writes release/ from what has been built: the wheel, the npm package, and the site as a folder and as a zip.
import { execFileSync, execSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { zipSync } from "fflate";
import { globSync } from "tinyglobby";

const SITE = "release/site";
const { version } = JSON.parse(readFileSync("package.json", "utf8"));

rmSync("release", { recursive: true, force: true });
mkdirSync("release");
execSync("npm pack --ignore-scripts --loglevel warn --pack-destination release", { stdio: "inherit" });
execFileSync(process.execPath, ["scripts/python.mjs", "wheel"], {
  stdio: "inherit",
  env: { ...process.env, REQUIRE_PYTHON: "1" },
});
const wheel = readdirSync("release").find((name) => name.endsWith(".whl"));

// The site offers the wheel, so that a teacher hosts one folder. The app shows its pip line where it finds this tag.
cpSync("dist/web", SITE, { recursive: true });
cpSync(`release/${wheel}`, `${SITE}/${wheel}`);
const page = readFileSync(`${SITE}/index.html`, "utf8");
writeFileSync(
  `${SITE}/index.html`,
  page.replace("<title>", `<meta name="ghostlight-wheel" content="${wheel}" />\n    <title>`),
);

const files = globSync("**", { cwd: SITE }).map((path) => [path, readFileSync(`${SITE}/${path}`)]);
writeFileSync(`release/ghostlight-${version}-site.zip`, zipSync(Object.fromEntries(files)));
console.log(`release/ now holds ${readdirSync("release").join(", ")}.`);
