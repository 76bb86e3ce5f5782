// Another site from the programs of dist/, without compiling them again.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { DIST, ROOT } from './server.js';

const folderOf = (dir) => readdirSync(dir).find((name) => name.startsWith('build-'));

/** `data` gives the texts of more data files, `pack` is the folder of a pack, and `env` has more variables. */
export function assemble(dir, { data = {}, pack = '', env = {} }) {
  const programs = path.join(DIST, folderOf(DIST));
  mkdirSync(path.join(dir, 'data'), { recursive: true });
  for (const file of readdirSync(programs).filter((file) => /\.(js|wasm)$|^snippets$/.test(file))) {
    cpSync(path.join(programs, file), path.join(dir, file), { recursive: true });
  }
  writeFileSync(path.join(dir, 'index.html'), readFileSync(path.join(ROOT, 'index.html'), 'utf8').replace(/.*data-trunk.*/g, ''));
  for (const [name, text] of Object.entries(data)) writeFileSync(path.join(dir, 'data', name), text);
  execFileSync('bash', [path.join(ROOT, 'scripts/assemble')], { env: { ...process.env, ...env, TRUNK_STAGING_DIR: dir, PACK: pack } });
  return { dir, build: folderOf(dir) };
}
