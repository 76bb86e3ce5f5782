// The npm package and the crates, installed in a folder outside the checkout.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { DIST, ROOT, browserTest } from './harness/index.js';
import { TARGET } from './harness/server.js';

const outside = mkdtempSync(`${tmpdir()}/user-`);
after(() => rmSync(outside, { recursive: true }));
const write = (file, text) => writeFileSync(`${outside}/${file}`, text);
const run = async (program, args, cwd = outside) => (await promisify(execFile)(program, args, { cwd })).stdout;

const tarball = readdirSync(`${TARGET}/package`).find((name) => name.endsWith('.tgz'));
write('package.json', '{ "type": "module" }');
await run('npm', ['install', '--offline', '--no-audit', `${TARGET}/package/${tarball}`]);
write('user.js', 'export * from "dokuz-tas"; export * from "dokuz-tas/pgn";');
const { Game, readPgn, writePgn } = await import(pathToFileURL(`${outside}/user.js`));

const EXAMPLE = readFileSync(`${outside}/node_modules/dokuz-tas/README.md`, 'utf8').match(/```js\n(.*?)```/s)[1];
write('example.js', EXAMPLE);
const inNode = (await run(process.execPath, ['example.js'])).trim();

function playOut(game, player) {
  while (game.turns().length > 0) game.play(game.bestTurn(player));
  return game;
}

test("the README's example plays a whole game in Node", () => {
  assert.match(inNode, /^Ayşe (1-0|0-1|1\/2-1\/2) [a-z-]+ [WB./]+ [wb] 0 0$/);
});

test('it has its types', async () => {
  write('typed.ts', `${EXAMPLE}\n// @ts-expect-error\ngame.bestTurn({ level: 9 });\n// @ts-expect-error\ngame.position = "";`);
  await run(`${ROOT}/node_modules/.bin/tsc`, ['typed.ts', '--strict', '--noEmit', '--module', 'nodenext']);
});

test('a game has its turns, positions and undo', () => {
  const game = new Game('three', { position: '.../BB./WW. w 1 1' });
  assert.deepEqual(game.turns(), ['a3', 'b3', 'c3', 'c2', 'c1']);
  game.play('c1');
  assert.deepEqual([game.result, game.turns(), game.history, game.positions], ['1-0 mill', [], ['c1'], ['.../BB./WW. w 1 1', game.position]]);
  assert.deepEqual([game.undo(), game.undo(), game.result, game.rules], ['c1', undefined, '* unfinished', 'three']);
});

test('PGN goes out and comes back with its rules, tags and comments', () => {
  const game = playOut(new Game('morabaraba', { moveLimit: 20 }), { level: 'r1600', seed: 2 });
  const pgn = writePgn({ game, tags: { White: 'A "B"', Annotator: 'C' }, comments: ['Before', 'After'] });
  const [back] = readPgn(pgn);
  assert.deepEqual([back.game.history, back.game.rules, back.tags.White, back.comments.slice(0, 3)], [game.history, game.rules, 'A "B"', ['Before', 'After', '']]);
  assert.equal(writePgn(back), pgn);
});

test("with the site's data it plays as the command line does", async () => {
  const data = pathToFileURL(`${DIST}/data`);
  for (const level of [3, 7, 8, 'unbeatable']) {
    const game = new Game('nine');
    game.play('d6');
    const uci = promisify(execFile)(`${TARGET}/debug/morris`, ['uci']);
    uci.child.stdout.on('data', (text) => text.includes('bestmove') && uci.child.stdin.end());
    uci.child.stdin.write(`setoption name Level value ${level}\nsetoption name Seed value 9\nposition startpos moves d6\ngo\n`);
    assert.equal(game.bestTurn({ level, seed: 9, data }), (await uci).stdout.match(/bestmove (\S+)/)[1], `level ${level}`);
  }
});

test('what is refused throws its cause, and changes nothing', () => {
  const game = new Game();
  game.play('d6');
  for (const [act, cause] of [
    [() => new Game('ten'), /ten/],
    [() => new Game(9), /rules must be a string/],
    [() => new Game('nine', { position: 'WWW' }), /position/],
    [() => new Game('nine', { moveLimit: 30 }), /move limit 30/],
    [() => game.play('d6'), /"d6".*(occupied|taken|not empty)/],
    [() => game.play('z9'), /"z9"/],
    [() => game.play(), /turn must be a string/],
    [() => game.bestTurn(5), /options must be an object/],
    [() => game.bestTurn({ level: 9 }), /unknown level "9"/],
    [() => game.bestTurn({ levle: 1 }), /unknown option levle/],
    [() => game.bestTurn({ seed: 0.5 }), /seed/],
    [() => game.bestTurn({ level: 'unbeatable' }), /needs the option `data`/],
    [() => new Game('lasker').bestTurn({ level: 'unbeatable' }), /not offered in lasker/],
    [() => new Game('lasker').bestTurn({ level: 5, data: pathToFileURL(outside) }), /cannot use .*nets\/lasker\.bin/],
    [() => playOut(new Game('three'), { level: 1, seed: 1 }).bestTurn(), /over/],
    [() => readPgn('1. d6 d6'), /game 1.*d6/],
    [() => writePgn({ game, tags: { 'a b': 'c' } }), /tag "a b"/],
  ]) {
    assert.throws(act, (error) => error instanceof Error && cause.test(error.message), String(act));
  }
  assert.deepEqual(game.history, ['d6']);
});

async function logged(open, link) {
  const { page } = await open(link, { wait: false, init: () => (console.log = (...words) => (window.said = words.join(' '))) });
  return (await page.waitForFunction(() => window.said)).jsonValue();
}

const pageOf = (scripts) => `<!doctype html><link rel="icon" href="data:,">${scripts}`;

browserTest('a browser with no bundler plays the same game, and the first four levels within 150 kB', async ({ open, server }) => {
  server.dir = outside;
  const imports = { 'dokuz-tas': './node_modules/dokuz-tas/index.js', 'dokuz-tas/pgn': './node_modules/dokuz-tas/pgn.js' };
  const map = `<script type="importmap">${JSON.stringify({ imports })}</script>`;
  write('light.html', pageOf(`${map}<script type="module">import { Game } from "dokuz-tas"; console.log(new Game().bestTurn({ level: 4 }));</script>`));
  assert.match(await logged(open, 'light.html'), /^[a-g][1-7]$/);
  const files = server.requests.filter(({ file }) => file.startsWith('node_modules/'));
  const bytes = files.reduce((sum, { file }) => sum + gzipSync(readFileSync(`${outside}/${file}`)).length, 0);
  assert.ok(bytes > 0 && bytes <= 150_000, `${bytes} bytes`);
  write('plain.html', pageOf(`${map}<script type="module" src="example.js"></script>`));
  assert.equal(await logged(open, 'plain.html'), inNode);
});

browserTest('so does a page that Vite has bundled', async ({ open, server }) => {
  write('index.html', pageOf('<script type="module" src="./example.js"></script>'));
  await build({ root: outside, base: './', configFile: false, logLevel: 'error' });
  server.dir = `${outside}/dist`;
  assert.equal(await logged(open, ''), inNode);
});

const RUST = `
use dokuz_tas_engine::{Engine, Level};
use dokuz_tas_rules::{Game, Outcome, Variant};

fn main() {
    let (mut engine, mut game) = (Engine::new(), Game::new(Variant::Nine));
    while game.outcome().is_none() {
        game.play(engine.choose(&game, (Level::Three, 7), Level::Three.limits(), &mut |_| ()).unwrap().turn).unwrap();
    }
    let pgn = dokuz_tas_record::write(&game, &Default::default(), None);
    let read = dokuz_tas_record::games(&pgn, None).unwrap().remove(0).record.unwrap().game;
    print!("{} {}", Outcome::describe(read.outcome()), read.position());
}`;

test('the packaged crates play the same whole game as the npm package, and bring no Yew', async () => {
  const names = ['rules', 'record', 'engine'].map((name) => `dokuz-tas-${name}`);
  const target = ['--offline', '--target-dir', `${TARGET}/crates`];
  // Building the program below verifies them.
  await run('cargo', ['package', '--allow-dirty', '--no-verify', ...target, ...names.flatMap((name) => ['--package', name])], ROOT);
  const version = tarball.match(/dokuz-tas-(.*)\.tgz/)[1];
  for (const name of names) await run('tar', ['-xzmf', `${TARGET}/crates/package/${name}-${version}.crate`]);
  const paths = names.map((name) => `${name} = { path = "${name}-${version}" }`).join('\n');
  write('Cargo.toml', `[package]\nname = "user"\nedition = "2024"\n[dependencies]\n${paths}\n[patch.crates-io]\n${paths}\n[profile.dev]\ndebug = false`);
  // For the releases of other crates that are here without a download.
  copyFileSync(`${ROOT}/Cargo.lock`, `${outside}/Cargo.lock`);
  mkdirSync(`${outside}/src`);
  write('src/main.rs', RUST);
  const game = playOut(new Game('nine'), { level: 3, seed: 7 });
  assert.equal(await run('cargo', ['run', '--quiet', ...target]), `${game.result} ${game.position}`);
  assert.doesNotMatch(readFileSync(`${outside}/Cargo.lock`, 'utf8'), /"yew"/);
});
