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

# pnpm skips an optional package whose `engines` leave this Node out, and doesn't look again. So one
# try on an unsupported Node would leave Vite without its native code, even on the right Node later.
nodeVersion: 24.0.0
