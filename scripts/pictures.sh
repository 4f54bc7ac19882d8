#!/usr/bin/env bash
# Makes the README's pictures from the committed replays.
set -euo pipefail
cd "$(dirname "$0")/.."
shot() { npx tsx src/cli/main.ts shot "games/$1/index.ts" "test/replays/$1-$2.replay" --tick "$3" --scale "$4" -o "docs/images/$1.png"; }
shot dot sprint 900 0.9
shot coins maze 420 0.6
shot asteroids arcade 1010 0.8
shot gallery attack 2300 0.5143
