#!/usr/bin/env bash
# Installs the package in an empty folder and uses it as an outsider would.
# By default it checks the packed tarball. Give a git URL to check that route.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
tools=$root/node_modules/.bin

source=${1:-}
if [ -z "$source" ]; then
  (cd "$root" && npm pack --silent --pack-destination "$work" >/dev/null)
  source=$(echo "$work"/critkit-*.tgz)
  "$tools/publint" --strict "$source"
fi

cd "$work"
echo '{ "private": true, "type": "module" }' >package.json
npm install --silent --no-audit --no-fund "$source"

critkit() { node_modules/.bin/critkit "$@"; }
critkit attack --thac0 17 --bonus 4 --ac 5 --damage 1d8+3 --dice 19,6 | grep 'Critical hit for 15'
critkit rules new >/dev/null
critkit rules check my-rule.yaml
critkit compare --ac 14 --damage 1d8 --rule my-rule.yaml --svg chart.svg >/dev/null
grep -q '<svg' chart.svg
critkit web --out page.html
grep -q '<script' page.html
for threads in 1 2; do
  critkit simulate node_modules/critkit/examples/encounters/ford.yaml --seed 1 --fights 500000 --threads $threads --csv >$threads.csv
done
cmp 1.csv 2.csv

cp "$root/test/package/consumer.ts" .
"$tools/tsc" --strict --module nodenext --target es2022 --skipLibCheck false consumer.ts
node consumer.js
echo "The package works from outside."
