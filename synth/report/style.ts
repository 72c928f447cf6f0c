export const STYLE = `
:root { color-scheme: light dark; --ink: #1c2330; --dim: #5c6675; --line: #d9dee6; --page: #fff; --panel: #f5f7fa;
  --good: #14733f; --bad: #b3261e; --trigger: #0b6bcb; --monitor: #b85c00; --feedback: #12805c; --prompt: #8548c7; }
@media (prefers-color-scheme: dark) { :root { --ink: #e4e8ee; --dim: #9aa4b2; --line: #343c48; --page: #14181f; --panel: #1d232c;
  --good: #5fd08e; --bad: #ff8a80; --trigger: #64b0ff; --monitor: #ffab57; --feedback: #4fd1a5; --prompt: #c49bff; } }
body { font: 15px/1.5 system-ui, sans-serif; color: var(--ink); background: var(--page); max-width: 66rem; margin: 0 auto;
  padding: 1.5rem; overflow-wrap: anywhere; }
h1 { font-size: 1.5rem; margin: 0; } h2 { font-size: 1.1rem; margin: 1.6rem 0 .5rem; } p { margin: .4rem 0; }
.note, th, figcaption, dt { color: var(--dim); font-size: .85rem; } .good { color: var(--good); } .bad { color: var(--bad); }
.warning { border-left: 3px solid var(--monitor); padding-left: .6rem; }
.tiles, .charts { display: grid; gap: .8rem; grid-template-columns: repeat(auto-fit, minmax(11rem, 1fr)); }
.charts { grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr)); }
.tile { background: var(--panel); border-radius: 6px; padding: .6rem .9rem; } .tile b { display: block; font-size: 1.35rem; }
.scroll { overflow-x: auto; } table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums; overflow-wrap: normal; }
th, td { text-align: left; vertical-align: top; padding: .25rem .9rem .25rem 0; border-bottom: 1px solid var(--line); }
details { border-bottom: 1px solid var(--line); padding: .3rem 0; } details details { margin-left: 1rem; border: 0; }
summary { cursor: pointer; } dd { margin: 0 0 .4rem; }
pre { background: var(--panel); padding: .5rem .7rem; margin: .3rem 0; white-space: pre-wrap; font-size: .8rem; }
ins, del { text-decoration: none; } ins { color: var(--good); } del { color: var(--bad); }
.bar { display: inline-flex; width: 7rem; height: .7rem; background: var(--line); border-radius: 2px; overflow: hidden; }
.bar i { background: var(--bad); } .bar .adapted { opacity: .45; } td:has(.bar) { white-space: nowrap; }
figure { margin: 0; } svg { width: 100%; font-size: 11px; } svg text { fill: var(--dim); } svg line { stroke: var(--line); }
svg polyline { fill: none; stroke: var(--dim); } svg circle { fill: currentColor; stroke: currentColor; stroke-width: 2; }
svg .refused circle { fill: var(--page); } svg circle.ring { fill: none; stroke-width: 1; }
.trigger { color: var(--trigger); } .monitor { color: var(--monitor); } .feedback { color: var(--feedback); }
.prompt { color: var(--prompt); } .initial { color: var(--dim); } .several { color: var(--ink); }
`;
