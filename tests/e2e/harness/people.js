// The people who share a device.
import { until } from './game.js';
import { closeScreen, openScreen } from './screens.js';

/** Names the first person and adds the others. The last is then playing. Returns the open screen. */
export async function addPeople(game, ...names) {
  const people = await openScreen(game, 'people');
  for (const [index, name] of names.entries()) {
    if (index > 0) await people.getByRole('button', { name: 'Add a player' }).click({ delay: 400 });
    await until(async () => (await people.getByRole('textbox').inputValue()) === '');
    await people.getByRole('textbox').fill(name);
    await people.getByRole('radio', { name }).waitFor();
  }
  return people;
}

export async function choosePerson(game, name) {
  await openScreen(game, 'people');
  const people = game.page.locator('dialog:has(.people)');
  await people.getByRole('radio', { name }).click();
  await until(async () => (await people.getByRole('textbox').inputValue()) === name);
  await closeScreen(people);
}
