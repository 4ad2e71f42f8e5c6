/**
 * The style sheet of a tournament's site of results, in the app's colors. Each page embeds it, so that a page is one
 * request.
 *
 * The CSS classes r1 to r3 color the first three ranks. In the cross table (`.cross`) of who took how many points from
 * whom, p0 to p4 shade a cell from no points to all of them. `.plot` draws a confidence interval (`i`) with its
 * estimate (`b`), `.why` is the reason for a forfeit, and `.wide` is hidden on a narrow screen.
 */
export const STYLE = `
:root { color-scheme: dark; background: #090c1c; color: #eceefb; font-variant-numeric: tabular-nums }
h1 { font: 600 clamp(1.4rem, 6vw, 2rem)/1.2 "Iowan Old Style", "Palatino Linotype", Palatino, Georgia, serif; margin: .5rem 0 }
h2 { margin: 2rem 0 .4rem }
a { color: #ffc45e }
nav { display: flex; flex-wrap: wrap; gap: .5rem; margin: .75rem 0 }
nav a, .watch { padding: .4rem .8rem; border: 1px solid #6874b4; border-radius: .5rem; text-decoration: none }
nav a:hover, .watch:hover { border-color: #ffc45e; background: #1d2445 }
.watch { display: inline-block; padding: .3rem .6rem }
.dim, small, thead th { color: #a3abd2 }
.won { color: #6fe3a5 }
.lost, .red { color: #ff8585 }
.blue { color: #85b8ff }
table { border-collapse: collapse; width: 100% }
th, td { padding: .45rem .4rem; border-bottom: 1px solid #2f3967; text-align: right; white-space: nowrap }
th { font-weight: 500 }
thead th { font-size: .85rem; white-space: normal; overflow-wrap: normal; vertical-align: bottom }
.text { text-align: left; white-space: normal }
small { display: block; font-size: .75rem; white-space: nowrap }
.text small { white-space: normal }
.rank { width: 3rem; text-align: center }
.rank b { display: inline-block; min-width: 1.6em; border-radius: 1em; line-height: 1.6 }
.r1, .r2, .r3 { color: #090c1c }
.r1 { background: #ffc45e } .r2 { background: #c5cbe6 } .r3 { background: #d9976b }
.plot { width: 34%; padding-left: 1.5rem }
.plot p { display: flex; justify-content: space-between; margin: 0 }
.plot div { position: relative; height: 10px; margin: 0 5px; background: linear-gradient(#2f3967 0 0) center / 100% 1px no-repeat }
.plot i, .plot b { position: absolute; border-radius: 5px }
.plot i { top: 3px; height: 4px; background: #6874b4 }
.plot b { width: 10px; height: 10px; margin-left: -5px; background: #ffc45e }
.games th[colspan] { padding-top: 1.2rem; font-weight: 600 }
.games .why { padding-top: 0; font-size: .85rem; color: #a3abd2 }
.games tr:has(+ tr .why) td { border: 0 }
.games td { padding-block: .3rem }
tbody:target { background: #1d2445 }
.scroll { overflow: auto; max-height: 85vh }
.cross { width: auto; border-collapse: separate; border-spacing: 0; font-size: .85rem }
.cross td { padding: 0; border: 1px solid #090c1c; text-align: center }
.cross td a { display: block; min-width: 2rem; line-height: 2rem; color: inherit; text-decoration: none }
.cross td a:hover { outline: 2px solid #ffc45e; outline-offset: -2px }
.cross th { position: sticky; background: #090c1c; border: 0; padding: 0 .4rem; white-space: nowrap }
.cross thead th { top: 0; text-align: center; padding: .3rem 0 }
.cross tbody th { left: 0; max-width: min(40vw, 14rem); overflow: hidden; text-overflow: ellipsis; text-align: left }
.p0 { background: #6b2433 } .p1 { background: #472340 } .p2 { background: #1d2445 } .p3 { background: #1a4346 } .p4 { background: #176043 }
.pairings { table-layout: fixed }
.pairings :is(td, th):nth-child(1) { text-align: right }
.pairings :is(td, th):nth-child(2) { width: 6rem; text-align: center }
.champion { margin: 1.5rem 0; padding: 1rem; border: 1px solid #ffc45e; border-radius: .75rem; text-align: center; font-size: 1.5rem; font-weight: 600 }
.bracket { display: flex; overflow-x: auto }
.bracket section { display: flex; flex-direction: column; flex: 1 0 14rem; max-width: 20rem; min-width: 0 }
.bracket h3 { margin: 0 0 .2rem; font-size: .85rem; font-weight: 500; color: #a3abd2; text-align: center }
.bracket ol { display: grid; grid-auto-rows: 1fr; grid-template-columns: 100%; flex: 1; margin: 0; padding: 0; list-style: none }
.bracket li { position: relative; display: flex; align-items: center; padding: .3rem .75rem }
.bracket li div { width: 100%; box-sizing: border-box; padding: .2rem .5rem; border: 1px solid #2f3967; border-radius: .5rem; background: #121733 }
.bracket p { display: flex; align-items: baseline; gap: .5rem; margin: 0; padding: .2rem 0 }
.bracket p a { flex: 1; min-width: 0; text-decoration: none }
.bracket p span { width: 1em; color: #6fe3a5 }
.bracket .out, .bracket .out a { color: #a3abd2 }
.bracket .foot { justify-content: space-between; font-size: .8rem }
.bracket .foot a { flex: none; text-decoration: underline }
.bracket li::before, .bracket li::after { position: absolute; width: .75rem; box-sizing: border-box; border: 0 solid #6874b4 }
.bracket section + section li::before { content: ""; left: 0; top: 50%; border-top-width: 1px }
.bracket section:not(:last-child) li::after { content: ""; right: 0; height: 50%; border-right-width: 1px }
.bracket li:nth-child(odd)::after { top: 50%; border-top-width: 1px }
.bracket li:nth-child(even)::after { top: 0; border-bottom-width: 1px }
@media (max-width: 40rem) { .wide { display: none } th, td { padding-inline: .25rem } td { font-size: .875rem } }
`;
