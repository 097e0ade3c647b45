// Times each feature at two sizes. `cargo xtask bench features` runs it.

import * as api from "./api.js";
import * as commands from "./commands.js";
import * as page from "./page.js";
import { options, withRig } from "./rig.js";

/** Each is given its scale, 1 or 10. */
const FEATURES = {
  "sign-ins": (scale) => api.signIns(20 * scale),
  async history(scale) {
    await page.myGames(await api.history(10_000 * scale));
    if (!options.database) await commands.backUpAndRestore();
  },
  "large-jobs": (scale) => api.largeJobs(20_000 * scale),
  "frozen-node": (scale) => scale === 10 && options.database && api.frozenNode(),
  series: (scale) => api.series(100 * scale),
  spectators: (scale) => api.spectators(100 * scale),
  clocks: (scale) => api.clocks(100 * scale),
  room: async (scale) => page.projector(await api.room(20 * scale)),
  "ga-list": (scale) => api.gaList(1_000 * scale),
  bots: (scale) => commands.bots(3 * scale),
  gomocup: (scale) => commands.gomocup(50 * scale),
  analyse: (scale) => commands.analyse(10_000 * scale),
  async files(scale) {
    await commands.dataSet(10_000 * scale);
    await page.importFile(await commands.sgf(1.5e6 * scale));
  },
  puzzles: (scale) => page.puzzle(scale === 1 ? "beginner" : "hard"),
  replay: (scale) => page.replay(scale === 1 ? "6x6k6" : "19x19k19"),
  picture: (scale) => page.picture(scale === 1 ? "6x6k6" : "19x19k19"),
  review: (scale) => page.review(scale === 1 ? "medium" : "hard"),
  async "analysis-board"(scale) {
    for (const board of ["gomoku", "ultimate"])
      await page.analysisBoard(board, scale === 1 ? "medium" : "hard");
  },
  updates: (scale) => scale === 10 && api.updates(),
};

await withRig(async () => {
  const chosen = options.only?.split(",") ?? Object.keys(FEATURES);
  if (!chosen.every((name) => name in FEATURES))
    throw new Error(`--only takes some of ${Object.keys(FEATURES)}`);
  for (const scale of [1, 10]) for (const name of chosen) await FEATURES[name](scale);
});
