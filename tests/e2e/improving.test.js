// Getting better: Show why, My level, threats, endings, openings, and a class's sets.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { PHONE, browserTest, until } from './harness/index.js';
import { waitUntilKept } from './harness/offline.js';
import { press, says, withoutPauses } from './harness/page.js';
import { closeAll, closeScreen, isOnTop, openScreen, waitUntilAnswered } from './harness/screens.js';
import { TARGET } from './harness/server.js';

const top = ({ page }) => page.locator('dialog[open]').last();

async function play(game, turn) {
  for (const name of turn.split(/[-x]/)) await top(game).locator(`[data-point=${name}]`).click();
}

/** The turns that keep a position's value, by the command line. */
function holdingTurns(position) {
  const row = execFileSync(`${TARGET}/debug/morris`, ['probe', '--turns'], { input: position, encoding: 'utf8' });
  return row.trim().split('\t')[2].split(' ');
}

browserTest('one tap plays an error out until the stone is taken, and another the better line', async ({ open }) => {
  const game = await open('#position=W.B/..W/W../....../.../BB./..._w_0_0&moves=a7-a4,g7-f2xa4&screen=review', { viewport: PHONE });
  await waitUntilAnswered(game.page, '.coach-summary');
  await press(game, 'Show why');
  const why = top(game);
  await why.getByText(/^Black · g7-f2x.. wins/).waitFor();
  await why.locator('.why-upshot', { hasText: 'two stones' }).waitFor();
  await game.axe('Show why');
  await why.getByRole('button', { name: 'Start' }).press('Enter');
  await why.locator('[data-point=f2][aria-label$="a mill threatens here"]').waitFor();
  await game.reload();
  await why.getByText('White · to move').waitFor();
  await why.getByRole('button', { name: /^After ..-f2$/ }).press('Enter');
  await why.getByText('f2 blocks a mill').waitFor();
  await game.page.goBack();
  await isOnTop(game, 'review');
});

browserTest('My level follows the result, and a game with the threats shown is not rated', async ({ open }) => {
  const game = await open('', { init: withoutPauses });
  const resign = async () => {
    await game.waitForTurn('w');
    await (await openScreen(game, 'resign')).getByRole('button', { name: 'Resign' }).click();
  };
  await (await openScreen(game, 'opponents')).getByRole('button', { name: 'My level' }).click();
  await until(() => game.page.url().includes('black=r600'));
  await game.play('d6');
  await resign();
  await says(game, 'Your rating goes from 600 to');

  await (await openScreen(game, 'settings')).getByRole('switch', { name: 'Show threats' }).click();
  await game.page.evaluate(() => (location.hash = 'moves=d6,a1,f4,d1&white=human&black=r1350'));
  await game.board.locator('[data-point=g1][aria-label$="a mill threatens here"]').waitFor();
  await game.play('g1');
  await resign();
  await says(game, 'This game is not rated.');
});

browserTest('offline, an ending stops at the turn that loses, and is then held to its end', async ({ open, server, allowErrors }) => {
  allowErrors(/ERR_|Failed to fetch/);
  const game = await open('', { serviceWorkers: 'allow', init: withoutPauses, viewport: PHONE });
  await waitUntilKept(game);
  await game.reload();
  const endings = await openScreen(game, 'endings');
  await endings.getByRole('group', { name: 'Three against three' }).getByRole('button', { name: 'Hold the draw' }).click();
  await game.page.locator('[data-ending]').waitFor();
  await waitUntilKept(game, 'data/tables/nine/ending3.bin');
  await server.stop();
  await game.reload();
  const position = async () => {
    await waitUntilAnswered(game.page.locator('[data-ending*=" w "]'), '.coach-verdict');
    return game.page.locator('[data-ending]').getAttribute('data-ending');
  };
  const start = await position();
  const named = (label) => top(game).locator(`[data-point][aria-label*="${label}"]`).evaluateAll((all) => all.map((point) => point.dataset.point));
  const [stones, holding] = [await named('white stone'), holdingTurns(start)];
  const slip = (await named('empty')).flatMap((to) => stones.map((from) => `${from}-${to}`)).find((turn) => !holding.includes(turn));
  await play(game, slip);
  await top(game).getByText(`${slip} loses.`).waitFor();
  await game.axe('an ending');
  await press(game, 'Show why');
  await top(game).locator('.coach-stepper button').last().click();
  await top(game).locator('.why-upshot').waitFor();
  await closeScreen(top(game));
  await press(game, 'Try again');
  assert.equal(await position(), start);
  for (let left = 10; left > 0; left -= 1) {
    await top(game).getByText(`Hold on for ${left} more`).waitFor();
    await play(game, holdingTurns(await position())[0]);
  }
  await top(game).getByText('You have held the draw.').waitFor();
  await closeAll(game);
  await (await openScreen(game, 'learn')).getByRole('button', { name: 'Endings 1 of 12' }).waitFor();
});

browserTest("an opening's drill refuses its trap, and returns the next day", async ({ open }) => {
  const game = await open('#screen=openings', { viewport: PHONE, init: withoutPauses, hasClock: true });
  // On an even day it is the first line.
  const noon = Date.UTC(2030, 0, 2, 12);
  await game.page.clock.setFixedTime(noon);
  await top(game).getByRole('button', { name: 'Opposite crossings' }).click();
  await top(game).getByText('d7 threatens a mill, and yet it loses.').waitFor();
  await game.axe('an opening');
  await press(game, 'Practise it');
  await isOnTop(game, 'drill');
  await play(game, 'd7');
  await top(game).getByText('d7 loses.').waitFor();
  await game.axe('a drill');
  for (const turn of 'f6 g4 b2 a4 c4 e4 c5'.split(' ')) {
    await top(game).locator(`[data-point=${turn}].open`).click();
    await top(game).locator(`[data-point=${turn}][aria-label*="white stone"]`).waitFor();
  }
  await top(game).getByText('The placing is over').waitFor();
  await closeAll(game);
  await game.page.clock.setFixedTime(noon + 86_400_000);
  await (await openScreen(game, 'learn')).getByRole('button', { name: 'Next for you Openings · Opposite crossings' }).waitFor();
});

browserTest("a teacher's list adds the class, and the table shows what a child did of a set", async ({ open }) => {
  const game = await open('#screen=class');
  await top(game).getByText('Add a list of names').click();
  await top(game).getByRole('textbox', { name: 'One name' }).fill('1. Ayşe Yılmaz\r\n2. <b>Ali');
  await top(game).getByRole('button', { name: 'Add them' }).dblclick();
  await top(game).getByText(/Added: \d/).waitFor();
  await top(game).getByText('Hand out lessons and puzzles').click();
  await top(game).getByLabel('Numbers of the lessons').fill('99');
  await top(game).getByText('There is no lesson “99”.').waitFor();
  await top(game).getByLabel('Numbers of the lessons').fill('');
  await top(game).getByLabel('Numbers of the puzzles').fill('1116-1118');
  const link = await top(game).locator('.class-link', { hasText: /#puzzle=1116,1117,1118$/ }).textContent();
  await game.axe('a set to hand out');
  await closeAll(game);
  await (await openScreen(game, 'people')).getByRole('radio', { name: 'Ayşe' }).click();

  await game.page.goto(link);
  await top(game).getByText('1 of 3', { exact: true }).waitFor();
  await play(game, 'f4-g4');
  await press(game, 'Next puzzle');
  await game.reload();
  await top(game).getByText('2 of 3', { exact: true }).waitFor();
  await game.axe('a set');
  await closeAll(game);
  const rows = (await openScreen(game, 'class')).locator('tbody tr');
  await rows.filter({ hasText: /^Ayşe Yılmaz0 of 121–\d{4}-\d\d-\d\d–$/ }).waitFor();
  assert.equal(await rows.count(), 2);
});
