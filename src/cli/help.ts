import { FRAMEWORKS } from "../frameworks/registry";

const OPTION_MARGIN = " ".repeat(18);
const IDS = FRAMEWORKS.map(({ id }) => id);
const HALF = Math.ceil(IDS.length / 2);
const FRAMEWORK_LINES = [IDS.slice(0, HALF), IDS.slice(HALF)].map((ids) => ids.join(", "));

export const HELP = `splitscope shows what a tensor split really does.

Usage
  splitscope explain FILE [--json] [--data TENSORFILE] [--config CONFIG]
  splitscope follow FILE [--json] [--from STEP] [--to STEP] [--data TENSORFILE] [--config CONFIG]
  splitscope svg FILE [-o OUT] [--theme light|dark] [--split NUMBER|all] [--draw grid|blocks] [--data TENSORFILE]
                      [--config CONFIG] [--figure ID] [--from STEP] [--to STEP] [--colour AXES]
  splitscope port FILE --to FRAMEWORK [--config CONFIG]
  splitscope check PATH...
  splitscope serve [--port NUMBER] [--no-open]

Commands
  explain   Say what the snippet's splits give, or why one is refused
  follow    List every step with its shape, and say where the elements go
  svg       Draw a split or a step as a standalone SVG file
  port      Write the last split for another framework
  check     List the refusals and warnings in docs pages and .py files
  serve     Open the playground on this computer

FILE holds a snippet; - is standard input.
PATH is a folder, or a Markdown, reST, HTML, notebook or Python file.

Options
  --json          Print the explanation as JSON
  --data FILE     Bind a tensor in FILE to x
  --config FILE   Take the config fields that the snippet reads from a config.json
  -o, --out OUT   Write to OUT instead of standard output
  --theme THEME   light (the default) or dark
  --split SPLIT   Which split to draw, counting from 0, or all; the last by default
  --draw WAY      grid (the default), or blocks for rank 3 in 3D
  --figure ID     A figure that is not of one split, such as nested
  --from STEP     The earlier of two steps: its number in follow, or its variable
  --to STEP       The later of the two; the last by default
  --colour AXES   Axes of either step, as from:0 or to:1,2, or source for a join
  --to FRAMEWORK  ${FRAMEWORK_LINES.join(`,\n${OPTION_MARGIN}`)}
  --port NUMBER   Where to listen; 7411 by default, and 0 picks a free port
  --no-open       Print the address without opening a browser
  -h, --help      Show this help
  -v, --version   Show the version

With --data
  --tensor NAME        Which tensor of an .npz or .safetensors file; the first by default
  --separator TEXT     What stands between a table's cells, such as ";", tab or space
  --decimal MARK       "." or ","
  --header             The first row that holds numbers names the columns
  --no-header          It holds values
  --missing-as-nan     Read empty cells and NA as NaN
  --skip-text-columns  Leave out the columns of text

Exit status
  0  The snippet runs; for svg, a figure was drawn, even that of a refusal
  1  The framework would raise; for port, also when there is no such port;
     for check, also on a warning
  2  The snippet or a file cannot be read, a value is needed, or the command is wrong

Example
  echo 'torch.arange(10).chunk(6)' | splitscope explain -
`;
