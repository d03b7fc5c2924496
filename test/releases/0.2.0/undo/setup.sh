# The project as release 0.2.0 found it. The dates keep its commits the same on every machine.
export GIT_AUTHOR_DATE='2026-01-01T00:00:00Z' GIT_COMMITTER_DATE='2026-01-01T00:00:00Z'
umask 022
git init -q -b main
mkdir -p src notes/empty
echo '*.db' >.gitignore
echo one >src/a.txt
echo two >src/b.txt
echo three >src/c.txt
git add -A
git commit -qm Start
git switch -qc spike
echo spike >src/spike.txt
git add -A
git commit -qm Spike
git switch -q main
echo mine >>src/a.txt
echo draft >'notes/é b.md'
printf '\0\1\2' >data.db
printf 'echo run\n' >run.sh
chmod 750 run.sh
chmod 700 notes
ln -s src/a.txt link
