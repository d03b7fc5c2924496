import childProcess from 'node:child_process';
import { syncBuiltinESMExports } from 'node:module';

const { spawnSync } = childProcess;
const answers = new Map();

function spawnOnce(program, args, options) {
  if (program !== 'git') return spawnSync(program, args, options);
  const key = JSON.stringify([args, options]);
  const answer = answers.get(key) ?? spawnSync(program, args, options);
  if (!answer.error) answers.set(key, answer);
  return answer;
}

function use(implementation) {
  childProcess.spawnSync = implementation;
  syncBuiltinESMExports();
}

/** Runs `work` so that the real git is asked each question only once. Only for repositories that never change. */
export async function reusingGitAnswers(work) {
  use(spawnOnce);
  try {
    return await work();
  } finally {
    use(spawnSync);
  }
}
