/// <reference path="belay.d.ts" />
import { readFileSync } from 'node:fs';
import { relative } from 'node:path';

/** @type {import('belay').Hook} */
export default {
  summary: 'Tells the agent when it leaves a test focused, which skips all the others.',
  watches: (file) => /\.(test|spec)\.[cm]?[jt]sx?$/.test(file),
  on: {
    edits({ files }, { place }) {
      const focused = files.filter((file) => /\b(describe|it|test)\.only\(/.test(readFileSync(file, 'utf8')));
      return focused.map((file) => ({
        toAgent: `${relative(place.project, file)} has a focused test. Remove ".only" before you finish.`,
      }));
    },
  },
};
