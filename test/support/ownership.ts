/** Makes git take the project for another user's. Only root can really give files away. */
export function giveAway(box) {
  if (process.getuid?.() === 0) box.sh('chown -R 4242:4242 .');
  else box.env.GIT_TEST_ASSUME_DIFFERENT_OWNER = '1';
  return box;
}
