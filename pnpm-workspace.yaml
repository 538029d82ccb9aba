packages:
  - packages/*
  - apps/*
  - tools/*

allowBuilds:
  esbuild: false

permissions:
  phaser:
    skills: false
  pixi.js:
    skills: false

# The root's `prepare` bundles the installable package. Only a git install or `npm pack` needs that.
ignoreScripts: true
verifyDepsBeforeRun: false
