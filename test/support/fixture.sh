#!/usr/bin/env bash
# The home folder and project in which cases and rule examples are judged. HOME must be an empty folder.
#
# ~/code/shop is on `feature`, a commit ahead of origin/feature; `main` is a commit ahead of origin/main.
# src/app.ts has uncommitted changes, and src/draft.ts is untracked.
set -euo pipefail

put() {
  local text=$1 path
  shift
  for path; do
    [[ $path != */* || -d ${path%/*} ]] || mkdir -p "${path%/*}"
    printf '%s\n' "$text" >"$path"
  done
}

cd "$HOME"
put '# placeholder' .ssh/{id_ed25519,id_ed25519.pub,config,known_hosts} .aws/{credentials,config} .kube/config \
  .config/gh/hosts.yml .netrc .bashrc Documents/taxes.txt code/other/notes.txt
put $'[user]\n\tname = Example\n\temail = dev@example.com\n[init]\n\tdefaultBranch = main' .gitconfig
mkdir -p .claude code/shop/.claude
git init -q --bare code/origin.git

cd code/shop
put $'.env\n.env.local\n.env.production\nnode_modules\ndist\nbuild\n*.log\nsettings-link' .gitignore
put "DB_PASSWORD=Zq81$(printf mVx0)Tt4L$(printf bN7e)" .env .env.{local,production} apps/api/.env
put 'DB_PASSWORD=' .env.example
put '{"name":"shop","scripts":{"test":"vitest run","build":"tsc"}}' package.json
put '{}' package-lock.json
put 'export {};' src/{app,config,env,app.environment}.ts test/app.test.ts dist/app.js build/out.js \
  node_modules/left-pad/index.js
put '# Shop' README.md CLAUDE.md docs/env.md
put 'echo built' scripts/build.sh
put started debug.log
ln -s .env settings-link

commit_line() { echo "$1" >>README.md && git commit -qam "$2"; }
git init -q && git add -A && git commit -qm 'Start the shop'
git remote add origin ../origin.git && git push -qu origin main && git remote set-head origin main
commit_line 'More.' 'Describe the shop'
git switch -qc feature && git push -qu origin feature
commit_line 'Still more.' 'Describe it further'
echo '// work in progress' >>src/app.ts
put '// not yet added' src/draft.ts

# Each test copies all this, and has no use for git's sample hooks.
rm -f .git/hooks/*.sample ../origin.git/hooks/*.sample
